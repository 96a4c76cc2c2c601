/** Installs Umpire in an empty folder, from `npm pack` and from a git URL of the last commit, and uses each as a newcomer would. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'umpire-package-'));
const KEY = 'a-key-for-the-package-check';

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

async function useServer(origin: string): Promise<void> {
  const send = (path: string, body: unknown) =>
    fetch(origin + path, { method: 'POST', headers: { authorization: `Bearer ${KEY}` }, body: JSON.stringify(body) });
  const example = await (await fetch(`${origin}/v1/dark-age/examples/aimed-shot`)).json();
  assert.equal((await (await send('/v1/dark-age/resolve', example)).json()).status, 'resolved');
  const inWorker = { method: 'POST', body: JSON.stringify(example).padEnd(100_000) };
  assert.equal((await (await fetch(`${origin}/v1/dark-age/resolve`, inWorker)).json()).status, 'resolved');

  for (let waited = 0; !(await fetch(`${origin}/readyz`)).ok; waited++) {
    assert.ok(waited < 240, 'the database never became ready');
    await sleep(250);
  }
  const { id } = await (await send('/v1/dark-age/games', { board: example.board })).json();
  assert.equal((await send(`/v1/dark-age/games/${id}/actions`, { action: { type: 'start-round' } })).status, 201);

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
  const program =
    "import { resolve } from 'umpire'; console.log(resolve('dark-age', { board: { models: [] }, action: { type: 'start-round' } }).status)";
  assert.equal(run(folder, process.execPath, '--input-type=module', '-e', program), 'resolved');

  const env = { PATH: process.env.PATH, PORT: '0', UMPIRE_API_KEYS: `check=${KEY}`, UMPIRE_LOG_LEVEL: 'error' };
  const server = spawn(join(folder, 'node_modules/.bin/umpire'), ['serve'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), closed]);
    await useServer(/http:\S+/.exec(String(greeting))?.[0] ?? assert.fail('umpire serve did not start'));
  } finally {
    server.kill();
    await closed;
  }
  console.log(`Installed from ${name}, Umpire gives a ruling, stores a game and serves the page.`);
}

try {
  const tarball = run(root, 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch).split('\n').at(-1) ?? '';
  await check('npm-pack', join(scratch, tarball));
  await check('git', `git+${pathToFileURL(root).href}#${run(root, 'git', 'rev-parse', 'HEAD')}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
