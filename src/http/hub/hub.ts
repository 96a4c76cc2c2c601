/** What a server has one of, however many processes it has: its limits, and its pool of workers. */
import { once } from 'node:events';
import { Registry } from 'prom-client';
import { GameQueue } from '../../store/game-queue.ts';
import type { QueueLimits } from '../pool/fair-queue.ts';
import { type JobRequest, Pool } from '../pool/pool.ts';
import { RequestCounts } from './request-counts.ts';
import { StreamPlaces } from './stream-places.ts';
import { type Claim, UploadRooms } from './upload-rooms.ts';

/**
 * The hub may be in another process, so each call takes and gives plain data. What a call holds, it holds until its
 * signal aborts, and every signal must abort in the end.
 */
export interface HubCalls {
  /** Gives the seconds that this caller must wait, if it is over its rate limit. */
  countRequest(caller: string): Promise<number | undefined>;
  /** Runs a job in the pool, and counts its cost against the caller's rate limit. */
  runJob(jobRequest: JobRequest, signal: AbortSignal): Promise<unknown>;
  holdStream(holder: string, signal: AbortSignal): Promise<void>;
  /** Waits until a game may be held in memory whole. */
  holdExport(gameId: string, signal: AbortSignal): Promise<void>;
  /** Settles when the upload has lost its room. */
  holdUpload(claim: Claim, signal: AbortSignal): Promise<void>;
  growUpload(growth: { id: string; bytes: number }): Promise<void>;
  /** Whether it has kept its room to its last byte. From then on it cannot lose it. */
  finishUpload(id: string): Promise<boolean>;
}

/** What `work` holds by its signal is let go when it ends, or sooner if it aborts. */
export function holding<T>(work: (hold: AbortController) => Promise<T>): Promise<T> {
  const hold = new AbortController();
  return work(hold).finally(() => hold.abort());
}

/** The queue for work that has a whole game in memory. */
export const exportQueueOf = (hub: HubCalls): Pick<GameQueue, 'take'> => ({
  take: (gameId, work) => holding(({ signal }) => hub.holdExport(gameId, signal).then(work)),
});

export interface HubOptions {
  /** Requests a minute; none by default. */
  rateLimit?: number;
  pool?: Partial<QueueLimits>;
  /** Where the pool's metrics go. */
  registry?: Registry;
}

export interface Hub {
  calls: HubCalls;
  close(): Promise<void>;
}

export function openHub({ rateLimit = 0, pool: limits, registry = new Registry() }: HubOptions = {}): Hub {
  const counts = rateLimit > 0 ? new RequestCounts(rateLimit) : undefined;
  const pool = new Pool(registry, limits);
  const streams = new StreamPlaces();
  const uploads = new UploadRooms();
  const exports = new GameQueue({ atOnce: 1, ofGameAtOnce: 1 });
  const calls: HubCalls = {
    countRequest: async (caller) => counts?.add(caller, 1),
    runJob: (jobRequest, signal) => pool.run(jobRequest, signal, (cost) => counts?.add(jobRequest.caller, cost)),
    holdStream: async (holder, signal) => streams.hold(holder, signal),
    holdExport(gameId, signal) {
      const released = once(signal, 'abort');
      return new Promise((start) => {
        void exports.take(gameId, () => {
          start();
          return released;
        });
      });
    },
    holdUpload: (claim, signal) => uploads.hold(claim, signal),
    growUpload: async ({ id, bytes }) => uploads.grow(id, bytes),
    finishUpload: async (id) => uploads.finish(id),
  };
  return { calls, close: () => pool.close() };
}
