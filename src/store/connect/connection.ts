import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';

export type Adapter = Awaited<ReturnType<SqlDriverAdapterFactory['connect']>>;

/** How long a database has to close in good order. Cutting it off loses nothing that was acknowledged. */
export const CLOSE_MS = 500;

/** A migrated database, on a server or embedded. */
export interface Connection {
  adapter: SqlDriverAdapterFactory;
  /** Tells the other servers that these games have changed. */
  notify(gameIds: string[]): Promise<void>;
  close(): Promise<void>;
}

export interface Listener {
  /** Another server changed a game. Without an id, any game may have changed. */
  changed(gameId?: string): void;
  /** The connection is beyond repair, and a new one must be opened. */
  lost(cause: unknown): void;
}

export interface ConnectOptions {
  listener: Listener;
  /** Gives up a start that is under way. */
  signal: AbortSignal;
  timeoutMs: number;
  poolSize: number;
}
