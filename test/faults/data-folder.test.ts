/** The embedded database's folder: its size, its version and its lock. */
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Server } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { claimDataFolder } from '../../src/service/data-folder.ts';
import { openServer } from '../games/server.ts';
import { BOARDS, bearer, KEY } from '../support/games.ts';
import { newFolder, runUmpire } from '../support/umpire.ts';
import { eventually } from './patience.ts';

const folder = newFolder();
const versionFile = join(folder, 'database/PG_VERSION');
afterAll(() => rmSync(folder, { recursive: true }));

const mebibytesIn = (path) =>
  readdirSync(path, { recursive: true })
    .map((name) => statSync(join(path, name), { throwIfNoEntry: false })?.size ?? 0)
    .reduce((sum, size) => sum + size / 2 ** 20, 0);

describe('the embedded database', () => {
  let server;
  beforeAll(async () => {
    server = await openServer({ folder });
  });
  afterAll(() => server.close());

  it('does not grow with the boards that it has replaced', async () => {
    await server.game();
    const before = mebibytesIn(folder);
    const sinceCheckpoint = async (prisma) =>
      (await prisma.$queryRaw`SELECT (pg_current_wal_lsn() - redo_lsn)::int AS bytes FROM pg_control_checkpoint()`)[0];
    for (let burst = 0; burst < 4; burst++) {
      await server.sql(`UPDATE games SET board = repeat('${burst}', 17000000)`);
      await eventually(async () => (await server.database.run(sinceCheckpoint)).bytes).toBeLessThan(17_000_000);
    }
    // Left alone, they would take 130 MiB: once in the table and once in the log.
    expect(mebibytesIn(folder) - before).toBeLessThan(85);
  });

  it('does not answer 201 for a game whose transaction fails as it commits', async () => {
    await server.sql(`CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON games INITIALLY DEFERRED
      FOR EACH ROW EXECUTE FUNCTION refuse_rewriting()`);
    const { status } = await server.call('POST', '/v1/dark-age/games', { board: BOARDS['dark-age'] }, bearer(KEY));
    expect(status).toBe(500);
    await server.sql('DROP TRIGGER at_commit ON games');
    await server.game();
  });
});

it('is PostgreSQL 19, which opens the folders of every release, from a PGlite that no update can change', () => {
  const { dependencies } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  expect(dependencies['@electric-sql/pglite']).toMatch(/^\d+\.\d+\.\d+$/);
  expect(readFileSync(versionFile, 'utf8')).toBe('19\n');
});

it("refuses another version's folder in one line, with the way out", async () => {
  writeFileSync(versionFile, '17\n');
  const { child, ended } = runUmpire(['serve'], { PORT: '0', UMPIRE_DATA_DIR: folder, UMPIRE_LOG_LEVEL: 'warn' });
  onTestFinished(() => child.kill());
  const stderr = expect.stringMatching(/^umpire: .*another version of PostgreSQL \(17\).*UMPIRE_DATA_DIR.*\n$/);
  expect(await ended).toMatchObject({ status: 2, stderr });
  expect(readFileSync(versionFile, 'utf8')).toBe('17\n');
});

it('is locked on a drive that holds no sockets too', async () => {
  const { listen } = Server.prototype;
  const drive = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (path) {
    if (!path.startsWith(folder)) return listen.call(this, path);
    process.nextTick(() => this.emit('error', Object.assign(new Error('listen ENOTSUP'), { code: 'ENOTSUP' })));
    return this;
  });
  onTestFinished(() => drive.mockRestore());
  const [first, neighbor] = [await claimDataFolder(folder), await claimDataFolder(join(folder, 'neighbor'))];
  await expect(claimDataFolder(folder)).rejects.toThrow('Another Umpire');
  for (const { unlock } of [first, neighbor]) unlock();
  (await claimDataFolder(folder)).unlock();
});
