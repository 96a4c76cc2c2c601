// Records a release's golden corpus: `npx tsx test/corpus/record.ts CHECKOUT`, where CHECKOUT is that release, built.
// Every event is made by its own server, through the public API. A corpus is never recorded again: its job is to be old.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { randomOf } from '../support/random.ts';
import { newFolder, until } from '../support/umpire.ts';
import { battlesOf, examplesOf, scenariosOf } from './battles.ts';
import { CORPUS_SECRET, folderOf } from './corpus.ts';
import { Match } from './match.ts';
import { RARITIES } from './rarities.ts';
import { SITUATIONS } from './situations.ts';

const KEY = 'the-key-of-the-golden-corpus';
const checkout = resolve(process.argv[2] ?? '.');
const built = (path) => import(pathToFileURL(join(checkout, 'dist', path)).href);
const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const [{ rulesets }, library] = await Promise.all([built('rulesets/index.js'), built('index.js')]);

/** A server of the release, whose games are seeded by their number, counted on from `gamesBefore`. */
async function withServer(gamesBefore, use) {
  const data = newFolder();
  const seeding = ['--import', new URL('seeded-crypto.mjs', import.meta.url).href];
  const env = {
    PORT: '0',
    UMPIRE_API_KEYS: `club=${KEY}`,
    UMPIRE_SECRET: CORPUS_SECRET,
    UMPIRE_DATA_DIR: data,
    UMPIRE_RATE_LIMIT: '0',
    UMPIRE_LOG_LEVEL: 'error',
    GAMES_BEFORE: String(gamesBefore),
  };
  const stdio = ['ignore', 'pipe', 'inherit'];
  const server = spawn(process.execPath, [...seeding, join(checkout, 'dist/cli.js'), 'serve'], { env, stdio });
  try {
    const [, origin] = /listening on (\S+)/.exec(await once(server.stdout, 'data'));
    await until(async () => (await fetch(`${origin}/readyz`)).ok);
    return await use(origin);
  } finally {
    server.kill();
    await once(server, 'close');
    rmSync(data, { recursive: true });
  }
}

async function record(ruleset, origin) {
  const scripted = [SITUATIONS[ruleset.id], RARITIES[ruleset.id], examplesOf(ruleset)];
  const plans = [...scripted, battlesOf(ruleset), await scenariosOf(ruleset, library, origin)].flat();
  const venue = { url: `${origin}/v1/${ruleset.id}/games`, key: KEY, ruleset, library, tried: new Map() };
  const files = [];
  for (const plan of plans) files.push(await new Match(venue, randomOf(plan.ref)).play(plan));
  return files.filter(Boolean);
}

mkdirSync(folderOf(version), { recursive: true });
for (const [index, ruleset] of rulesets.entries()) {
  const target = join(folderOf(version), `${ruleset.id}.jsonl.gz`);
  if (existsSync(target)) {
    console.log(`${ruleset.id}: recorded already`);
    continue;
  }
  const files = await withServer(1000 * index, (origin) => record(ruleset, origin));
  writeFileSync(target, gzipSync(files.map((file) => JSON.stringify(file)).join('\n'), { level: 9 }));
  console.log(`${ruleset.id}: ${files.length} games, ${files.flatMap(({ events }) => events).length} events`);
}
