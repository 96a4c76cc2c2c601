/** The worker threads themselves. There is none until a job needs one, and none is kept for long without a job. */
import { Piscina } from 'piscina';
import { beyondMemory, CELL, type Order, type Outcome } from './job.ts';

/** A thread cannot run TypeScript by itself, so the sources start theirs through a loader. */
export const WORKER = new URL(
  import.meta.url.endsWith('.ts') ? '../../../scripts/worker-from-source.mjs' : './worker.js',
  import.meta.url,
);

/** Light requests and the database get the cores first. */
export const NICENESS = 10;

const IDLE_MS = 60_000;
/** A cancelled job stops by itself when it next counts work. Only one that does not costs its thread, which is slow to replace. */
const STOP_WITHIN_MS = 1000;

const OPTIONS = {
  filename: WORKER.href,
  minThreads: 0,
  idleTimeout: IDLE_MS,
  // On macOS a thread's priority is that of its whole process.
  niceIncrement: process.platform === 'darwin' ? 0 : NICENESS,
  execArgv: [],
  // A thread that waits in `Atomics.wait` never collects the garbage of its last job.
  atomics: 'disabled' as const,
  recordTiming: false,
};

export class Threads {
  readonly #piscina: Piscina;
  /** Stops each job under way, at the cost of its thread. */
  readonly #halts = new Set<AbortController>();

  constructor(most: number) {
    this.#piscina = new Piscina({ ...OPTIONS, maxThreads: most });
    // A thread that fails to load has no job yet, and the jobs that wait for it would wait for ever.
    this.#piscina.on('error', (error) => this.#haltAll(error));
  }

  get count(): number {
    return this.#piscina.threads.length;
  }

  /** Settles only when the thread is free again, or gone. */
  async run(order: Order, cancelled: AbortSignal): Promise<Outcome> {
    const halt = new AbortController();
    let forceTimer: NodeJS.Timeout | undefined;
    const cancel = () => {
      Atomics.store(order.cells, CELL.isCancelled, 1);
      forceTimer = setTimeout(() => halt.abort(), STOP_WITHIN_MS);
    };
    cancelled.addEventListener('abort', cancel);
    this.#halts.add(halt);
    try {
      return await this.#piscina.run(order, { signal: halt.signal });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY' ? beyondMemory() : error;
    } finally {
      cancelled.removeEventListener('abort', cancel);
      clearTimeout(forceTimer);
      this.#halts.delete(halt);
    }
  }

  #haltAll(cause?: unknown): void {
    for (const halt of this.#halts) halt.abort(cause);
  }

  close(): Promise<void> {
    return this.#piscina.destroy();
  }
}
