import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';

export type Adapter = Awaited<ReturnType<SqlDriverAdapterFactory['connect']>>;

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
