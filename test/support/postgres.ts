/** A throw-away PostgreSQL server, from the binaries that the machine has. */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';
const debianFolders = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];

export const postgresBinaries = [...debianFolders.reverse(), ...(process.env.PATH ?? '').split(delimiter)].find(
  (folder) => existsSync(join(folder, 'initdb')) && existsSync(join(folder, 'postgres')),
);

export const pgbouncerBinary = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find((file) => existsSync(file));

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function run(program, ...args) {
  const command = [join(postgresBinaries, program), ...args];
  const [file, ...rest] = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--', ...command] : command;
  return promisify(execFile)(file, rest, { cwd: tmpdir() });
}

export async function startPostgres(parent = tmpdir()) {
  if (!postgresBinaries) throw new Error('PostgreSQL is not installed: initdb is not on the PATH');
  const folder = mkdtempSync(join(parent, 'umpire-postgres-'));
  chmodSync(folder, 0o777);
  const data = join(folder, 'data');
  const port = await freePort();
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  // A zone other than UTC shows up any time that is stored without its own.
  const options = `-p ${port} -k '' -c listen_addresses=127.0.0.1 -c timezone=Asia/Tokyo`;
  const start = () => run('pg_ctl', 'start', '-w', '-D', data, '-l', join(folder, 'log'), '-o', options);
  /** As in a crash: the next start has to recover. */
  const stop = () => run('pg_ctl', 'stop', '-w', '-D', data, '-m', 'immediate');
  await run('initdb', '-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  await start();
  const connect = async (database = 'postgres') => {
    const client = new pg.Client(url.replace(/postgres$/, database)).on('error', () => {});
    await client.connect();
    return client;
  };
  const query = async (sql, values = [], database = undefined) => {
    const client = await connect(database);
    return (await client.query(sql, values).finally(() => client.end())).rows;
  };
  return {
    url,
    port,
    data,
    connect,
    query,
    start,
    stop,
    /** Stops its processes where they are, and returns the way to let them go on. */
    async freeze() {
      const sessions = await query('SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()');
      const postmaster = Number.parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8'), 10);
      const signalAll = (signal) => {
        for (const pid of [postmaster, ...sessions.map((session) => session.pid)]) {
          try {
            process.kill(pid, signal);
          } catch (error) {
            if (error.code !== 'ESRCH') throw error;
          }
        }
      };
      signalAll('SIGSTOP');
      return () => signalAll('SIGCONT');
    },
    async remove() {
      await stop().catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
