/** The built command, as a process of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export const newFolder = () => mkdtempSync(join(tmpdir(), 'umpire-test-'));

/** Gives the first truthy value of `probe`. Only the test's own timeout ends the wait. */
export async function until(probe) {
  for (;;) {
    const value = await probe();
    if (value) return value;
    await sleep(25);
  }
}

/** It gets no setting but those in `env`. */
export function runUmpire(args, env = {}, cwd = undefined, options = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { PATH: process.env.PATH, ...env }, cwd, ...options });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, ended };
}

/** Returns once it listens, which is before its database is ready. */
export async function startUmpire(env = {}, cwd = undefined, options = {}) {
  const { child, output, ended } = runUmpire(['serve'], { PORT: '0', ...env }, cwd, options);
  const whileAlive = (probe) =>
    until(() => {
      if (child.exitCode !== null || child.signalCode !== null) throw new Error(`Umpire ended: ${output.stderr}`);
      return probe();
    });
  const origin = await whileAlive(() => /listening on (\S+)/.exec(output.stdout)?.[1]);
  return {
    origin,
    pid: child.pid,
    ended,
    output,
    ready: () => whileAlive(async () => (await fetch(`${origin}/readyz`)).ok),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
