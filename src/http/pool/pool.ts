import { availableParallelism } from 'node:os';
import { MEBIBYTE } from '../../games/limits.ts';
import type { Metrics } from '../metrics.ts';
import { hungUp } from '../problems.ts';
import { FairQueue, type QueueLimits, type Ticket } from './fair-queue.ts';
import { CELL, fileSizeOf, INLINE_BUDGET, type Job, outputOf } from './job.ts';
import { JOBS, type JobName } from './jobs.ts';
import { runInOwnProcess } from './own-process.ts';
import type { Rulesets } from './rulesets.ts';
import { Threads } from './threads.ts';

/** Whom a job is done for. */
export interface Client {
  caller: string;
  /** Aborts when the caller hangs up. */
  signal: AbortSignal;
  /** Is told what the job cost, in inline budgets, however it ended. */
  charge(cost: number): Promise<void>;
}

/** A core is left to the thread that serves HTTP, but with a single worker one caller could hold up all heavy work. */
const usualWorkers = () => Math.min(4, Math.max(2, availableParallelism() - 1));

/** A file up to this size fits in a thread's memory, whatever is in it. */
const SMALL_FILE = 4 * MEBIBYTE;

/** Runs the jobs that are too heavy for the thread that serves HTTP. */
export class Pool {
  readonly rulesets: Rulesets;
  readonly #queue: FairQueue;
  readonly #threads: Threads;
  readonly #metrics: Metrics;

  constructor(rulesets: Rulesets, metrics: Metrics, limits: Partial<QueueLimits> = {}) {
    const { workers = usualWorkers(), waiting = 128, waitingOfCaller = 32 } = limits;
    this.#queue = new FairQueue({ workers, waiting, waitingOfCaller });
    this.#threads = new Threads(workers);
    this.#metrics = metrics;
    this.rulesets = rulesets;
    metrics.watchPool('threads', 'Worker threads that are up.', () => this.#threads.count);
    metrics.watchPool('running', 'Jobs that have a worker.', () => this.#queue.running.size);
    metrics.watchPool('waiting', 'Jobs that wait for one.', () => this.#queue.waiting.size);
  }

  async run(name: JobName, input: unknown, { caller, signal, charge }: Client): Promise<unknown> {
    const isLarge = (fileSizeOf(input) ?? 0) > SMALL_FILE;
    const leastCost = Math.ceil(((JOBS[name] as Job<unknown>).weigh?.(input) || 1) / INLINE_BUDGET);
    const count = (outcome: string) => this.#metrics.poolJobs.inc({ job: name, outcome });
    const waited = this.#metrics.poolWait.startTimer();
    const ticket = await this.#turn(caller, isLarge, signal).catch((problem) => {
      count(signal.aborted ? 'cancelled' : 'refused');
      throw problem;
    });
    waited();

    const order = {
      name,
      input,
      rulesetsUrl: this.rulesets.url,
      cells: new Int32Array(isLarge ? new ArrayBuffer(8) : new SharedArrayBuffer(8)),
    };
    const [result] = await Promise.allSettled([
      isLarge ? runInOwnProcess(order, signal) : this.#threads.run(order, signal),
    ]);
    const cost = Math.max(leastCost, Atomics.load(order.cells, CELL.budgetsSpent));
    this.#queue.finish(ticket, cost);
    this.#metrics.poolCost.inc({ job: name }, cost);
    await charge(cost);

    // A cancelled job may have caught its cancellation, so what it made is worth nothing.
    count(signal.aborted ? 'cancelled' : result.status === 'fulfilled' ? 'done' : 'failed');
    if (signal.aborted) throw hungUp();
    if (result.status === 'rejected') throw result.reason;
    return outputOf(result.value);
  }

  /** Waits until a worker is free for this caller. */
  #turn(caller: string, isLarge: boolean, signal: AbortSignal): Promise<Ticket> {
    return new Promise((resolve, refuse) => {
      if (signal.aborted) return refuse(hungUp());
      const ticket: Ticket = { caller, isLarge, start: () => resolve(ticket), refuse };
      signal.addEventListener('abort', () => this.#queue.waiting.delete(ticket) && refuse(hungUp()));
      this.#queue.add(ticket);
    });
  }

  close(): Promise<void> {
    this.#queue.waiting.clear();
    return this.#threads.close();
  }
}
