/** Disks that really fill: small ones in memory, which only root on Linux can mount. */
import { spawnSync } from 'node:child_process';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { openServer } from '../games/server.ts';
import { bodyOf } from '../support/games.ts';
import { describeOnPostgres } from '../support/needs-postgres.ts';
import { startPostgres } from '../support/postgres.ts';
import { newFolder, until } from '../support/umpire.ts';
import { firstWordOf } from './opening.ts';
import { eventually, ROLL } from './patience.ts';

const FULL = { status: 503, body: { code: 'unavailable', detail: expect.stringContaining('disk is full') } };

function mountDisk({ skip, task }) {
  const folder = newFolder();
  const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=120m', 'tmpfs', folder]).status === 0;
  onTestFinished(() => {
    if (isMounted) spawnSync('umount', ['--lazy', folder]);
    rmSync(folder, { recursive: true });
  });
  if (!isMounted) {
    process.stderr.write(`Skipped "${task.name}": this user cannot mount a small disk.\n`);
    skip();
  }
  const filler = join(folder, 'filler');
  return {
    folder,
    fill() {
      const { bavail, bsize } = statfsSync(folder);
      writeFileSync(filler, Buffer.alloc(bavail * bsize), { flag: 'a' });
    },
    free: () => rmSync(filler),
  };
}

async function serverAt(location) {
  const server = await openServer(location);
  onTestFinished(server.close);
  return server;
}

/** Rolls until one is refused. Afterwards the server must find the room by itself, and have every roll that it took. */
async function expectToOutlast(disk, { call }, game) {
  const acknowledged = [];
  disk.fill();
  const refusal = await until(async () => {
    const reply = await game.red.post('rolls', { ...ROLL, count: 50 });
    if (reply.status === 201) acknowledged.push(reply.body.hash);
    return reply.status !== 201 && reply;
  });
  expect([refusal, await call('GET', '/readyz')]).toMatchObject([FULL, FULL]);
  // Long enough for the server to look for room, and find none.
  await sleep(1300);
  expect([await game.red.get(), await call('GET', '/readyz')]).toMatchObject([{ status: 200 }, FULL]);
  disk.free();
  await eventually(async () => (await call('GET', '/readyz')).status).toBe(200);
  acknowledged.push((await bodyOf(game.red.post('rolls', ROLL))).hash);
  const { items } = await game.read('/events?limit=1000');
  expect(items.map(({ hash }) => hash)).toEqual(expect.arrayContaining(acknowledged));
}

it('says that the disk of the embedded database is full, be it at its first start, for a table or for the log', async (context) => {
  const disk = mountDisk(context);
  disk.fill();
  expect(await firstWordOf({ folder: disk.folder })).toContain('No space left on device for a new database');
  disk.free();

  const server = await serverAt({ folder: disk.folder });
  const game = await server.game();
  await expectToOutlast(disk, server, game);

  // With room in its tables and none for the next file of its log, PostgreSQL panics.
  const { hash } = await bodyOf(game.red.post('rolls', ROLL));
  disk.fill();
  const write = () => server.sql("SELECT pg_logical_emit_message(true, 'filler', repeat('x', 4000000))");
  expect(await until(() => write().then(() => undefined, String))).toMatch(/DiskFull.*pg_wal/);
  expect(await server.call('GET', '/readyz')).toMatchObject(FULL);
  disk.free();
  await eventually(async () => (await server.call('GET', '/readyz')).status).toBe(200);
  expect((await bodyOf(game.red.post('rolls', ROLL))).prev).toBe(hash);
});

describeOnPostgres('on PostgreSQL', () => {
  it('says that the disk is full, and is ready again when it is not', async (context) => {
    const disk = mountDisk(context);
    const postgres = await startPostgres(disk.folder);
    onTestFinished(postgres.remove);
    const server = await serverAt({ url: postgres.url });
    await expectToOutlast(disk, server, await server.game());
  });
});
