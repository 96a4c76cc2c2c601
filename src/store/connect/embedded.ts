/** Prisma's driver adapter, with each call passed to the thread that runs PGlite. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { within } from '../deadline.ts';
import { Unfit } from '../failures.ts';
import { type Adapter, CLOSE_MS, type Connection, type ConnectOptions } from './connection.ts';

type Query = Parameters<Adapter['queryRaw']>[0];

export type Call =
  | { method: 'begin' }
  | { method: 'close' }
  | { method: 'commit' | 'rollback'; transaction: number }
  | { method: 'queryRaw' | 'executeRaw'; transaction?: number; query: Query };

export interface Outcome {
  id: number;
  value?: unknown;
  error?: Pick<Error, 'name' | 'message' | 'cause'>;
}

/** Why the thread is about to end. */
export interface FatalMessage {
  fatal: string;
}

/** A thread cannot run TypeScript, so the sources use the built file too. */
const WORKER = new URL('../../../dist/store/connect/embedded-worker.js', import.meta.url);

const DRIVER = { provider: 'postgres', adapterName: 'pglite' } as const;

type Send = <T>(call: Call) => Promise<T>;

/** Gives the cause, once the thread has ended. */
function endOf(worker: Worker): Promise<Error> {
  let cause = new Error('The embedded database has stopped');
  worker.on('message', ({ fatal }: Partial<FatalMessage>) => {
    if (fatal) cause = new Error(fatal);
  });
  worker.on('error', (error) => {
    cause = error;
  });
  return new Promise((resolve) => worker.once('exit', () => resolve(cause)));
}

function senderTo(worker: Worker, ended: Promise<Error>): Send {
  const waiting = new Map<number, (outcome: Omit<Outcome, 'id'>) => void>();
  let calls = 0;
  worker.on('message', (outcome: Outcome) => waiting.get(outcome.id)?.(outcome));
  void ended.then((error) => {
    for (const settle of waiting.values()) settle({ error });
  });
  return <T>(call: Call) =>
    new Promise<T>((resolve, reject) => {
      if (worker.threadId < 0) return void ended.then(reject);
      const id = ++calls;
      waiting.set(id, ({ value, error }) => {
        waiting.delete(id);
        if (error) reject(Object.assign(new Error(error.message), error));
        else resolve(value as T);
      });
      worker.postMessage({ id, call });
    });
}

function adapterOver(send: Send): Adapter {
  const queryable = (transaction?: number): Pick<Adapter, 'queryRaw' | 'executeRaw'> & typeof DRIVER => ({
    ...DRIVER,
    queryRaw: (query) => send({ method: 'queryRaw', transaction, query }),
    executeRaw: (query) => send({ method: 'executeRaw', transaction, query }),
  });
  return {
    ...queryable(),
    async startTransaction() {
      const transaction = await send<number>({ method: 'begin' });
      return {
        ...queryable(transaction),
        // So Prisma sends COMMIT as a statement. The adapter's own commit hides a failure.
        options: { usePhantomQuery: false },
        commit: () => send({ method: 'commit', transaction }),
        rollback: () => send({ method: 'rollback', transaction }),
      };
    },
    executeScript: () => Promise.reject(new Error('Scripts run only as migrations')),
    dispose: async () => {},
  };
}

function otherVersionIn(folder: string): Unfit {
  const version = readFileSync(join(folder, 'database', 'PG_VERSION'), 'utf8').trim();
  return new Unfit(
    `The folder ${folder} was written by another version of PostgreSQL (${version}) than this Umpire embeds. ` +
      'Open it with the release that made it, or set UMPIRE_DATA_DIR to a new folder',
  );
}

/** The caller holds the folder's lock. */
export async function connectToEmbedded(folder: string, { listener, signal }: ConnectOptions): Promise<Connection> {
  const worker = new Worker(WORKER, { workerData: folder, execArgv: [] });
  const ended = endOf(worker);
  try {
    const [first] = await Promise.race([once(worker, 'message', { signal }), ended.then(() => [])]);
    if (first !== 'ready') throw await ended;
  } catch (error) {
    await worker.terminate();
    throw /files are incompatible/.test((error as Error).message) ? otherVersionIn(folder) : error;
  }
  void ended.then(listener.lost);
  const send = senderTo(worker, ended);
  return {
    adapter: { ...DRIVER, connect: async () => adapterOver(send) },
    notify: async () => {},
    async close() {
      await within(CLOSE_MS, send({ method: 'close' })).catch(() => {});
      await worker.terminate();
    },
  };
}
