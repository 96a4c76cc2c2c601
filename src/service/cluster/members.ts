/** Keeps a number of serving processes up, on one port. */
import cluster, { type Worker } from 'node:cluster';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Log } from '../../store/database.ts';
import { CliError } from '../cli-error.ts';
import type { MemberCalls, PrimaryCalls, Slot } from './calls.ts';
import { Link } from './link.ts';

const MEMBER = fileURLToPath(new URL(`member${extname(import.meta.url)}`, import.meta.url));

/** After a replacement that never came to listen, so that a lasting fault does not take a core. */
const RETRY_MS = 1000;
/** A member that works has stopped by then, and the server still exits within 7 seconds. */
const KILL_AFTER_MS = 6800;

const PULSE_MS = 1000;
/** Counted rather than timed, so that a machine that was suspended kills nobody as it wakes. */
const MOST_MISSED_PULSES = 20;

export interface Member {
  calls: MemberCalls;
  /** Set once it listens. */
  origin?: string;
}

export interface Host {
  calls: Omit<PrimaryCalls, 'slot' | 'listening' | 'fail'>;
  log: Log;
  /** Called once, when all of the first members listen. */
  started(origin: string): void;
  ended(member: Member): void;
  failed(error: CliError): void;
}

export class Members {
  readonly #host: Host;
  readonly #all = new Map<Worker, Member>();
  #hasStarted = false;
  #isStopping = false;

  constructor(host: Host) {
    this.#host = host;
  }

  get listening(): Member[] {
    return [...this.#all.values()].filter(({ origin }) => origin !== undefined);
  }

  start(count: number): void {
    // Windows would otherwise leave the choice to the system, which favours one process.
    cluster.schedulingPolicy = cluster.SCHED_RR;
    cluster.setupPrimary({ exec: MEMBER, args: [], serialization: 'advanced' });
    for (let number = 0; number < count; number++) this.#fork({ number, isReplacement: false });
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    const workers = [...this.#all.keys()];
    const exits = workers.map((worker) => new Promise((exited) => worker.once('exit', exited)));
    for (const { calls } of this.#all.values()) calls.stop().catch(() => {});
    const forceTimer = setTimeout(() => workers.map((worker) => worker.process.kill('SIGKILL')), KILL_AFTER_MS);
    await Promise.all(exits);
    clearTimeout(forceTimer);
  }

  #fork(slot: Slot): void {
    if (this.#isStopping) return;
    const worker = cluster.fork();
    const link = new Link<MemberCalls>(worker, {
      ...this.#host.calls,
      slot: async () => slot,
      listening: async (origin) => {
        this.#killWhenHung(worker, member);
        this.#noteListening(member, origin);
      },
      fail: async (message) => this.#host.failed(new CliError(message)),
    } satisfies PrimaryCalls);
    const member: Member = { calls: link.calls };
    this.#all.set(worker, member);
    const end = (cause: unknown) => {
      if (!this.#all.delete(worker)) return;
      link.close();
      this.#host.ended(member);
      if (!this.#isStopping) this.#replace(member, slot, String(cause));
    };
    worker.on('exit', (code, signal) => end(signal ?? `status ${code}`));
    // One that the system could not start has no exit. Any other error is a write to a process that is ending.
    worker.on('error', (error) => worker.process.pid === undefined && end(error.message));
  }

  #killWhenHung(worker: Worker, { calls }: Member): void {
    let missed = 0;
    const timer = setInterval(() => {
      if (++missed === MOST_MISSED_PULSES) {
        this.#host.log.warn({ hung: worker.process.pid }, 'a process does not answer; killing it');
        worker.process.kill('SIGKILL');
      }
      calls.pulse().then(
        () => (missed = 0),
        () => {},
      );
    }, PULSE_MS);
    worker.once('exit', () => clearInterval(timer));
  }

  #noteListening(member: Member, origin: string): void {
    member.origin = origin;
    if (this.#hasStarted || this.#isStopping || this.listening.length < this.#all.size) return;
    this.#hasStarted = true;
    this.#host.started(origin);
  }

  #replace({ origin }: Member, { number }: Slot, cause: string): void {
    if (!this.#hasStarted) {
      this.#host.failed(new CliError(`A process of the server ended as it started (${cause})`));
      return;
    }
    this.#host.log.warn({ cause }, 'a process ended; starting another');
    setTimeout(() => this.#fork({ number, isReplacement: true }), origin === undefined ? RETRY_MS : 0);
  }
}
