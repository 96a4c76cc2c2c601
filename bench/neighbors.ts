/** What callers who send heavy requests without a pause do to everyone else's light ones. */

import { setTimeout as sleep } from 'node:timers/promises';
import { battle } from './boards.ts';
import { median, type Row } from './compare.ts';
import { askHeavily, HEAVY_CALLERS } from './heavy-callers.ts';
import { withServers } from './servers.ts';
import { KEY, newGame, send } from './stored-client.ts';

const ROUNDS = 7;
const SAMPLES = 150;
const PAUSE_MS = 5;

type Times = Record<'ruling' | 'write', number[]>;

async function timeLightRequests(origin: string, times: Times): Promise<void> {
  const { shoot } = await newGame(origin);
  const requests = { ruling: () => send(`${origin}/v1/dark-age/resolve`, KEY, battle), write: shoot };
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const kind of ['ruling', 'write'] as const) {
      await sleep(PAUSE_MS);
      const start = performance.now();
      await requests[kind]();
      times[kind].push(performance.now() - start);
    }
  }
}

async function besideHeavyCallers(origin: string, measure: () => Promise<void>): Promise<void> {
  let isMeasuring = true;
  const repeat = async (key: string) => {
    while (isMeasuring) await askHeavily(origin, key);
  };
  const measured = measure().finally(() => {
    isMeasuring = false;
  });
  await Promise.all([measured, ...HEAVY_CALLERS.map(repeat)]);
}

function rowsOf(what: string, beside: number[], quiet: number[]): Row[] {
  const [ours, theirs] = [median(beside), median(quiet)];
  const slow = beside.toSorted((a, b) => a - b)[Math.ceil(beside.length * 0.99) - 1] ?? 0;
  const measure = `${what} beside four heavy callers`;
  return [
    { measure: `${measure}, against alone`, unit: 'ms', ours, theirs, reach: 'at most 3', isMet: ours <= 3 * theirs },
    { measure: `${measure}: the 99th percentile`, unit: 'ms', ours: slow, reach: 'at most 100 ms', isMet: slow <= 100 },
  ];
}

export function neighborRows(): Promise<Row[]> {
  return withServers(async (origin) => {
    const noTimes = (): Times => ({ ruling: [], write: [] });
    const [quiet, beside] = [noTimes(), noTimes()];
    for (let round = 0; round <= ROUNDS; round++) {
      await timeLightRequests(origin, round === 0 ? noTimes() : quiet);
      await besideHeavyCallers(origin, () => timeLightRequests(origin, round === 0 ? noTimes() : beside));
    }
    return [...rowsOf('A light ruling', beside.ruling, quiet.ruling), ...rowsOf('A write', beside.write, quiet.write)];
  }, HEAVY_CALLERS);
}
