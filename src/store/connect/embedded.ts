/** Prisma's driver adapter, with each call passed to the thread that runs PGlite. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Adapter, Connection, Listener } from './connection.ts';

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

/** A thread cannot run TypeScript, so the sources use the built file too. */
const WORKER = new URL('../../../dist/store/connect/embedded-worker.js', import.meta.url);

const DRIVER = { provider: 'postgres', adapterName: 'pglite' } as const;

type Send = <T>(call: Call) => Promise<T>;

function senderTo(worker: Worker): Send {
  const waiting = new Map<number, (outcome: Omit<Outcome, 'id'>) => void>();
  const stopped = { error: new Error('The embedded database has stopped') };
  let calls = 0;
  worker.on('message', (outcome: Outcome) => waiting.get(outcome.id)?.(outcome));
  worker.on('exit', () => {
    for (const settle of waiting.values()) settle(stopped);
  });
  return <T>(call: Call) =>
    new Promise<T>((resolve, reject) => {
      if (worker.threadId < 0) return reject(stopped.error);
      const id = ++calls;
      waiting.set(id, ({ value, error }) => {
        waiting.delete(id);
        if (error) reject(Object.assign(new Error(), error));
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
        options: { usePhantomQuery: true },
        commit: () => send({ method: 'commit', transaction }),
        rollback: () => send({ method: 'rollback', transaction }),
      };
    },
    executeScript: () => Promise.reject(new Error('Scripts run only as migrations')),
    dispose: async () => {},
  };
}

/** The caller holds the folder's lock. `signal` gives up a start that is under way. */
export async function connectToEmbedded(folder: string, listener: Listener, signal: AbortSignal): Promise<Connection> {
  const worker = new Worker(WORKER, { workerData: folder, execArgv: [] });
  try {
    await once(worker, 'message', { signal });
  } catch (error) {
    await worker.terminate();
    throw error;
  }
  worker.on('error', listener.lost);
  const send = senderTo(worker);
  return {
    adapter: { ...DRIVER, connect: async () => adapterOver(send) },
    notify: async () => {},
    async close() {
      await send({ method: 'close' }).finally(() => worker.terminate());
    },
  };
}
