import { availableParallelism } from 'node:os';
import type { Registry } from 'prom-client';
import { MEBIBYTE } from '../../games/limits.ts';
import { hungUp } from '../problems.ts';
import { FairQueue, type QueueLimits, type Ticket } from './fair-queue.ts';
import { CELL, fileSizeOf, INLINE_BUDGET, type Order, outputOf } from './job.ts';
import { runInOwnProcess } from './own-process.ts';
import { poolMetrics } from './pool-metrics.ts';
import { Threads } from './threads.ts';

/** A job, with whom it is done for and its weight. */
export interface JobRequest extends Omit<Order, 'cells'> {
  caller: string;
  weight: number;
}

/** A core is left to the thread that serves HTTP, but with a single worker one caller could hold up all heavy work. */
const usualWorkers = () => Math.min(4, Math.max(2, availableParallelism() - 1));

/** A file up to this size fits in a thread's memory, whatever is in it. */
const SMALL_FILE = 4 * MEBIBYTE;

/** Runs the jobs that are too heavy for the thread that serves HTTP. */
export class Pool {
  readonly #queue: FairQueue;
  readonly #threads: Threads;
  readonly #metrics: ReturnType<typeof poolMetrics>;

  constructor(registry: Registry, limits: Partial<QueueLimits> = {}) {
    const { workers = usualWorkers(), waiting = 128, waitingOfCaller = 32 } = limits;
    this.#queue = new FairQueue({ workers, waiting, waitingOfCaller });
    this.#threads = new Threads(workers);
    const [queue, threads] = [this.#queue, this.#threads];
    this.#metrics = poolMetrics(registry, () => ({
      threads: threads.count,
      running: queue.running.size,
      waiting: queue.waiting.size,
    }));
  }

  /** `signal` aborts when the caller hangs up. `charge` is told what the job cost, in inline budgets, however it ended. */
  async run({ caller, weight, ...job }: JobRequest, signal: AbortSignal, charge: (cost: number) => void) {
    const { name, input } = job;
    const isLarge = (fileSizeOf(input) ?? 0) > SMALL_FILE;
    const leastCost = Math.ceil((weight || 1) / INLINE_BUDGET);
    const count = (outcome: string) => this.#metrics.jobs.inc({ job: name, outcome });
    const waited = this.#metrics.wait.startTimer();
    const ticket = await this.#turn(caller, isLarge, signal).catch((problem) => {
      count(signal.aborted ? 'cancelled' : 'refused');
      throw problem;
    });
    waited();

    const order = { ...job, cells: new Int32Array(isLarge ? new ArrayBuffer(8) : new SharedArrayBuffer(8)) };
    const [result] = await Promise.allSettled([
      isLarge ? runInOwnProcess(order, signal) : this.#threads.run(order, signal),
    ]);
    const cost = Math.max(leastCost, Atomics.load(order.cells, CELL.budgetsSpent));
    this.#queue.finish(ticket, cost);
    this.#metrics.cost.inc({ job: name }, cost);
    charge(cost);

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
