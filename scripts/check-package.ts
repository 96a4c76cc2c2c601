/** Installs Umpire in an empty folder, from `npm pack` and from a git URL of the last commit, and uses each as a newcomer would. */

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'umpire-package-'));
const KEY = 'a-key-for-the-package-check';

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

const post = (url: string, body: unknown) =>
  fetch(url, { method: 'POST', headers: { authorization: `Bearer ${KEY}` }, body: JSON.stringify(body) });
const exampleAt = async (origin: string) => (await fetch(`${origin}/v1/dark-age/examples/aimed-shot`)).json();

/** From the roster to a ruling, with the package's exports alone. */
const PROGRAM = `
  import { readFileSync } from 'node:fs';
  import { importCards, prepare, resolve } from 'umpire';
  const { items } = await importCards('anima-tactics', readFileSync('party.rosz'));
  const models = items.map(({ model }, at) => ({ ...model, id: 'm' + at, side: 's' + at, x: 10 + 1.2 * at, y: 10 }));
  const request = { action: { type: 'attack', actor: 'm0', target: 'm1' }, assumeDefaults: true };
  const rulings = [resolve('anima-tactics', { board: { models }, ...request }), prepare('anima-tactics', { models }).resolve(request)];
  console.log(rulings.map(({ status }) => status).join());
`;

function expectParty({ items }: { items: { model: { name: string } }[] }): void {
  assert.deepEqual(
    items.map(({ model }) => model.name),
    ['Captain Maren', 'Wren'],
  );
}

/** The server's own count shows that the work did leave its serving thread. */
async function expectDoneByWorker(origin: string, job: string): Promise<void> {
  const metrics = await (await fetch(`${origin}/metrics`)).text();
  assert.ok(metrics.includes(`umpire_pool_jobs_total{job="${job}",outcome="done"}`), `no worker did a job "${job}"`);
}

async function rule(origin: string): Promise<void> {
  const example = await exampleAt(origin);
  assert.equal((await (await post(`${origin}/v1/dark-age/resolve`, example)).json()).status, 'resolved');
  const requests = Array(200).fill({ route: 'resolve', action: example.action, dice: example.dice });
  const { items } = await (await post(`${origin}/v1/dark-age/batch`, { board: example.board, requests })).json();
  assert.equal(items.at(-1).status, 'resolved');
  await expectDoneByWorker(origin, 'rule');
}

async function upload(origin: string, zipped: Uint8Array): Promise<void> {
  const reply = await fetch(`${origin}/v1/anima-tactics/cards/import`, { method: 'POST', body: Buffer.from(zipped) });
  expectParty(await reply.json());
  await expectDoneByWorker(origin, 'importFiles');
}

async function storeGame(origin: string): Promise<void> {
  for (let waited = 0; !(await fetch(`${origin}/readyz`)).ok; waited++) {
    assert.ok(waited < 240, 'the database never became ready');
    await sleep(250);
  }
  const { id } = await (await post(`${origin}/v1/dark-age/games`, { board: (await exampleAt(origin)).board })).json();
  assert.equal(
    (await post(`${origin}/v1/dark-age/games/${id}/actions`, { action: { type: 'start-round' } })).status,
    201,
  );
}

async function openPages(origin: string): Promise<void> {
  const page = await (await fetch(origin, { headers: { accept: 'text/html' } })).text();
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(page) ?? [];
  assert.ok(script && (await fetch(new URL(script, origin))).ok, 'the page or its script is missing');
  assert.ok((await fetch(`${origin}/docs`)).ok);
}

async function check(name: string, source: string): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"private": true}');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);
  const command = join(folder, 'node_modules/.bin/umpire');
  const roster = join(folder, 'node_modules/umpire/examples/invented-party.ros');
  const zipped = zipSync({ 'party.ros': readFileSync(roster) });
  writeFileSync(join(folder, 'party.rosz'), zipped);
  assert.equal(run(folder, process.execPath, '--input-type=module', '-e', PROGRAM), 'resolved,resolved');
  expectParty(JSON.parse(run(folder, command, 'import', '--json', roster)));

  const env = { PATH: process.env.PATH, PORT: '0', UMPIRE_API_KEYS: `check=${KEY}`, UMPIRE_LOG_LEVEL: 'error' };
  const server = spawn(command, ['serve'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), closed]);
    const origin = /http:\S+/.exec(String(greeting))?.[0] ?? assert.fail('umpire serve did not start');
    await rule(origin);
    await upload(origin, zipped);
    await storeGame(origin);
    await openPages(origin);
  } finally {
    server.kill();
    await closed;
  }
  console.log(
    `Installed from ${name}, Umpire rules, imports a roster, runs its workers, stores a game and serves the page.`,
  );
}

try {
  const tarball = run(root, 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch).split('\n').at(-1) ?? '';
  await check('npm-pack', join(scratch, tarball));
  await check('git', `git+${pathToFileURL(root).href}#${run(root, 'git', 'rev-parse', 'HEAD')}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
