/** Today's package against the first release's, in one process. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as today from '../dist/index.js';
import { compare, millisecondsOf, processorMillisecondsOf, type Row } from './compare.ts';
import { ROOT, releasedFolder } from './released-build.ts';
import { SAMPLES, type Sample, withoutAbilities } from './samples.ts';

type Package = typeof today;
type Call = (umpire: Package) => unknown;

/** V8 takes some thousands of rulings to optimize the rules. */
const WARM_UP_PASSES = 100;
const ROUND_MS = 8;
const ROUNDS = 101;
/** Each call rolls with all of these, so that hits, misses and criticals all count. */
const SEEDS = Array.from({ length: 16 }, (_, index) => `seed ${index}`);

const entryOf = (folder: string) => pathToFileURL(join(folder, 'dist/index.js')).href;
const released: Package = await import(entryOf(releasedFolder()));

interface Measured {
  measure: string;
  call: Call;
  /** How many answers one call gives. */
  answers?: number;
}

/** All are warmed up before any is measured, as in a server that has seen every kind of request. */
async function sideBySide(all: Measured[], most: number): Promise<Row[]> {
  for (let pass = 0; pass < WARM_UP_PASSES; pass++)
    for (const { call } of all) for (const umpire of [today, released]) millisecondsOf(() => call(umpire), ROUND_MS);
  const rows: Row[] = [];
  for (const { measure, call, answers = 1 } of all) {
    const calls = Math.ceil(ROUND_MS / millisecondsOf(() => call(released), 5 * ROUND_MS));
    const round = (umpire: Package) => () => processorMillisecondsOf(() => call(umpire), calls) / answers;
    const time = await compare(round(today), round(released), ROUNDS);
    rows.push({ measure, unit: 'ms', ...time, reach: `at most ${most}`, isMet: time.ratio <= most });
  }
  return rows;
}

function resolving({ ruleset, game, kind, request }: Sample, board: string): Measured {
  const requests = SEEDS.map((seed) => ({ ...request, dice: { seed } }) as never);
  const call = (umpire: Package) => requests.map((each) => umpire.resolve(ruleset, each));
  const measure = `${game} ${kind}, ${board}`;
  const fault = [...call(today), ...call(released)].find(({ status }) => status !== 'resolved');
  if (fault) throw new Error(`${measure}: ${fault.summary}`);
  return { measure, call, answers: SEEDS.length };
}

export const plainRows = () =>
  sideBySide(
    SAMPLES.map((sample) => resolving(withoutAbilities(sample), 'without abilities')),
    1.1,
  );

export const abilityRows = () =>
  sideBySide(
    SAMPLES.map((sample) => resolving(sample, 'with built-in abilities')),
    1.5,
  );

export function adviceRows(): Promise<Row[]> {
  const measured = SAMPLES.filter(({ kind }) => kind === 'melee' || kind === 'shot').flatMap(
    ({ ruleset, game, kind, request }): Measured[] => [
      { measure: `${game} \`odds\` of the ${kind}`, call: (umpire) => umpire.odds(ruleset, request as never) },
      {
        measure: `${game} \`legal-actions\` before the ${kind}`,
        call: (umpire) => umpire.legalActions(ruleset, { board: request.board, actor: request.action.actor } as never),
      },
    ],
  );
  return sideBySide(measured, 1.5);
}

/** A new process imports the package and rules once in each game, which compiles their schemas. */
export async function startUpRows(): Promise<Row[]> {
  const shots = SAMPLES.filter(({ kind }) => kind === 'shot');
  const script = `
    const { resolve } = await import(process.argv[1]);
    for (const { ruleset, request } of JSON.parse(process.argv[2])) resolve(ruleset, request);
    const { user, system } = process.cpuUsage();
    console.log((user + system) / 1000);`;
  const startIn = (folder: string) => () =>
    Number(
      execFileSync(process.execPath, ['--input-type=module', '-e', script, entryOf(folder), JSON.stringify(shots)]),
    );
  const time = await compare(startIn(ROOT), startIn(releasedFolder()));
  const measure = 'Start-up, to the first ruling in both games';
  return [{ measure, unit: 'ms', ...time, reach: 'at most 1.5', isMet: time.ratio <= 1.5 }];
}
