/** What runs in a thread of the pool, one order at a time, or in the process of a single large file. */

import { once } from 'node:events';
import { isMainThread } from 'node:worker_threads';
import { setMeter } from '../../engine/play/work.ts';
import { CELL, INLINE_BUDGET, type Job, type Order, type Outcome, outcomeOfError } from './job.ts';
import { JOBS, type JobName } from './jobs.ts';
import { Rulesets } from './rulesets.ts';

/** Tells the pool what the job has spent so far, and stops a job that nobody waits for any more. */
function meterOn(cells: Int32Array) {
  let untold = 0;
  return (units: number) => {
    untold += units;
    if (untold < INLINE_BUDGET) return;
    Atomics.add(cells, CELL.budgetsSpent, Math.floor(untold / INLINE_BUDGET));
    if (Atomics.load(cells, CELL.isCancelled)) throw new Error('The job was cancelled');
    untold %= INLINE_BUDGET;
  };
}

export default async function carryOut({ name, input, rulesetsUrl, cells }: Order): Promise<Outcome> {
  const job = JOBS[name as JobName] as Job<unknown>;
  const rulesets = await Rulesets.load(rulesetsUrl);
  const meter = meterOn(cells);
  setMeter(meter);
  try {
    meter(job.weigh?.(input) ?? 0);
    return { output: await job.run(input, rulesets) };
  } catch (error) {
    return outcomeOfError(error);
  }
}

async function serveParent(): Promise<void> {
  const [{ input, cells, ...order }] = await once(process, 'message');
  const file = await process.stdin.toArray();
  const result = await carryOut({ ...order, input: { ...input, file }, cells }).then(
    (outcome) => ({ outcome }),
    (error) => ({ error }),
  );
  process.send?.({ ...result, cells }, () => process.exit());
}

if (isMainThread) await serveParent();
