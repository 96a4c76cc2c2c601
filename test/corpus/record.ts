// Records a release's golden corpus: `npx tsx test/corpus/record.ts CHECKOUT`, where CHECKOUT is that release, built.
// Every event is made by its own server, through the public API. A corpus is never recorded again: its job is to be old.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { randomOf } from '../support/random.ts';
import { newFolder, until } from '../support/umpire.ts';
import { battlesOf, examplesOf } from './battles.ts';
import { CORPUS_SECRET, folderOf } from './corpus.ts';
import { Match } from './match.ts';
import { RARITIES } from './rarities.ts';
import { SITUATIONS } from './situations.ts';

const KEY = 'the-key-of-the-golden-corpus';
const checkout = resolve(process.argv[2] ?? '.');
const built = (path) => import(pathToFileURL(join(checkout, 'dist', path)).href);
const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const [{ rulesets }, library] = await Promise.all([built('rulesets/index.js'), built('index.js')]);

const target = folderOf(version);
mkdirSync(target);

const data = newFolder();
const env = { UMPIRE_API_KEYS: `club=${KEY}`, UMPIRE_SECRET: CORPUS_SECRET, UMPIRE_DATA_DIR: data };
const server = spawn(
  process.execPath,
  ['--import', new URL('seeded-crypto.mjs', import.meta.url).href, join(checkout, 'dist/cli.js'), 'serve'],
  {
    env: { ...env, PORT: '0', UMPIRE_RATE_LIMIT: '0', UMPIRE_LOG_LEVEL: 'error' },
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
try {
  let origin;
  server.stdout.on('data', (text) => {
    origin ??= /listening on (\S+)/.exec(text)?.[1];
  });
  await until(async () => origin && (await fetch(`${origin}/readyz`)).ok);

  for (const ruleset of rulesets) {
    const plans = [SITUATIONS[ruleset.id], RARITIES[ruleset.id], examplesOf(ruleset), battlesOf(ruleset)].flat();
    const venue = { url: `${origin}/v1/${ruleset.id}/games`, key: KEY, ruleset, library, tried: new Map() };
    const files = [];
    for (const plan of plans) files.push(await new Match(venue, randomOf(plan.ref)).play(plan));
    const lines = files.map((file) => JSON.stringify(file)).join('\n');
    writeFileSync(join(target, `${ruleset.id}.jsonl.gz`), gzipSync(lines, { level: 9 }));
    console.log(`${ruleset.id}: ${files.length} games, ${files.flatMap(({ events }) => events).length} events`);
  }
} finally {
  server.kill();
  await once(server, 'close');
  rmSync(data, { recursive: true });
}
