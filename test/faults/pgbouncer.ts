import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, pgbouncerBinary } from '../support/postgres.ts';
import { newFolder, until } from '../support/umpire.ts';

/** A pooler in front of our PostgreSQL. Each of its databases is named for its mode. */
export async function startPgbouncer(postgresPort, setting = '') {
  if (!pgbouncerBinary) throw new Error('PgBouncer is not installed');
  const [folder, port] = [newFolder(), await freePort()];
  const target = `host=127.0.0.1 port=${postgresPort} dbname=postgres user=postgres`;
  const lines = [
    '[databases]',
    ...['session', 'transaction'].map((mode) => `${mode} = ${target} pool_mode=${mode}`),
    '[pgbouncer]',
    ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = any', setting],
  ];
  const file = join(folder, 'pgbouncer.ini');
  writeFileSync(file, `${lines.join('\n')}\n`);
  chmodSync(folder, 0o755);
  // It refuses to run as root.
  const child = spawn(pgbouncerBinary, [...(process.getuid?.() === 0 ? ['-u', 'postgres'] : []), file]);
  const ended = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  await until(() => {
    if (child.exitCode !== null) throw new Error(`PgBouncer ended: ${log}`);
    return log.includes('process up');
  });
  return {
    urlOf: (mode) => `postgresql://postgres@127.0.0.1:${port}/${mode}`,
    async close() {
      child.kill('SIGKILL');
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
}
