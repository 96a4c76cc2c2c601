/** One data folder, through a first start, a shutdown and a crash. */
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { ATTACK, bearer, bodyOf, newGame } from '../support/games.ts';
import { runFromManual } from '../support/manual-commands.ts';
import { newFolder, runUmpire, startUmpire, until } from '../support/umpire.ts';
import { callerOf, openStream } from '../support/wire.ts';

const root = newFolder();
// Longer than the path of a socket may be.
const cwd = join(root, 'a deep folder '.repeat(8).trim());
mkdirSync(cwd);
let server;
let key;
let game;
const call = (...args) => callerOf(server.origin)(...args);
const start = async () => {
  server = await startUmpire({}, cwd);
};

afterAll(async () => {
  await server.stop('SIGKILL');
  rmSync(root, { recursive: true });
});

it('prints a curl line that works, and a key, before its database is ready', async () => {
  await start();
  const [, url] = /curl '(.+)'/.exec(server.output.stdout);
  expect(url).toBe(`${server.origin}/v1/dark-age/ask/attack?as=8&df=4&distance=10&cover=light&aim`);
  expect(server.output.stderr).not.toContain('the database is ready');
  expect((await fetch(url)).status).toBe(200);
  [key] = /umpkey_\w+/.exec(server.output.stdout);
  expect(statSync(join(cwd, '.umpire/api-key')).mode & 0o077).toBe(0);
});

it('recovers from a kill in the middle of its first start, and plays a game with no settings', async () => {
  await until(() => existsSync(join(cwd, '.umpire/database')));
  await server.stop('SIGKILL');
  await start();
  await server.ready();
  expect(server.output.stdout).not.toContain(key);
  game = await newGame(call, { key });
  await bodyOf(game.red.post('actions', { action: ATTACK }));
});

it('refuses a second process on its folder', async () => {
  const { status, stderr } = await runUmpire(['serve'], { PORT: '0' }, cwd).ended;
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^umpire: Another Umpire is using the folder .*\n$/)]);
});

it('on SIGTERM finishes a write under way and ends its streams, and has the game after a backup, a restore and a restart', async () => {
  const stream = await openStream(`${server.origin}${game.path}/stream`, bearer(key));
  const slow = request(`${server.origin}${game.path}/notes`, {
    method: 'POST',
    headers: { ...bearer(key), expect: '100-continue' },
  });
  await once(slow, 'continue');
  const stopping = server.stop();
  await stream.ended;
  const [response] = await once(slow.end('{"text": "Just in time"}'), 'response');
  expect(response.resume().statusCode).toBe(201);

  const { status, stderr } = await stopping;
  const lines = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, lines.at(-1).msg]).toEqual([0, 'stopped']);
  expect(lines).toContainEqual(
    expect.objectContaining({ reqId: response.headers['x-request-id'], game: game.id, status: 201 }),
  );
  expect(readdirSync(join(cwd, '.umpire')).sort()).toEqual(['api-key', 'database']);

  await runFromManual('operations.md', 'tar -czf', { cwd });
  await start();
  await server.ready();
  expect((await bodyOf(game.red.get(), 200)).seq).toBe(3);
});

it('has every acknowledged write after kill -9', async () => {
  const acknowledged = [];
  const write = () => game.red.post('rolls', { die: 20, count: 2, label: 'Until the end' }).catch(() => undefined);
  const writers = Array.from({ length: 4 }, async () => {
    for (let reply = await write(); reply; reply = await write()) acknowledged.push(reply.body);
  });
  await until(() => acknowledged.length >= 40);
  await server.stop('SIGKILL');
  await Promise.all(writers);

  await start();
  await server.ready();
  const { items } = await game.read('/events?limit=1000');
  for (const event of acknowledged) expect(items[event.seq - 1]).toEqual(event);
  expect((await game.read('/rolls?limit=1000')).items).toEqual(items.flatMap(({ rolls = [] }) => rolls));
  expect((await bodyOf(call('POST', '/v1/verify', await game.read('/export')), 200)).valid).toBe(true);
});
