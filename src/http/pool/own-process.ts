/**
 * Runs a job on a large file in a process of its own. What a file takes once it is parsed cannot be told from its size,
 * and a thread that runs out of memory in one great step, as in `JSON.parse`, takes its whole process with it.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { getPriority, setPriority } from 'node:os';
import { pipeline } from 'node:stream/promises';
import { beyondMemory, CELL, type Order, type Outcome, type WithFile } from './job.ts';
import { NICENESS, WORKER } from './threads.ts';

const LOWEST_PRIORITY = 19;
/** How Node's abort shows on Windows, which has no signals. */
const ABORTED = 134;

export async function runInOwnProcess({ input, cells, ...order }: Order, signal: AbortSignal): Promise<Outcome> {
  const { file, ...rest } = input as WithFile;
  const child = fork(WORKER, {
    execArgv: process.execArgv.filter((flag) => /^--max.old.space.size/.test(flag)),
    serialization: 'advanced',
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    killSignal: 'SIGKILL',
    signal,
  });
  const closed = once(child, 'close');
  if (child.pid && child.stdin) {
    setPriority(child.pid, Math.min(LOWEST_PRIORITY, getPriority() + NICENESS));
    // If either pipe breaks, the way that the process ends says why.
    child.send({ ...order, input: rest, cells }, () => {});
    pipeline(file.splice(0), child.stdin).catch(() => {});
  }
  let report: { cells: Int32Array; outcome?: Outcome; error?: unknown } | undefined;
  child.once('message', (message: typeof report) => {
    report = message;
  });
  const [code, killedBy] = await closed;
  if (!report) throw killedBy || code === ABORTED ? beyondMemory() : new Error(`A job's process ended with ${code}`);
  cells[CELL.budgetsSpent] = report.cells[CELL.budgetsSpent] ?? 0;
  if (!report.outcome) throw report.error;
  return report.outcome;
}
