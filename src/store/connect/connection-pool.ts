/**
 * A server's connections to PostgreSQL. The database gives up on a statement first, which leaves no session waiting
 * there. If it says nothing at all, the connection is cut: what it was doing is unknown, so it is never used again.
 */
import { Socket } from 'node:net';
import pg from 'pg';
import { within } from '../deadline.ts';
import { CLOSE_MS } from './connection.ts';

/** Each as a multiple of the timeout. */
const SESSION_TIMEOUTS = {
  lock_timeout: 0.4,
  statement_timeout: 0.8,
  // A server that vanishes must keep neither its locks nor its sessions.
  idle_in_transaction_session_timeout: 1,
  idle_session_timeout: 3,
};
const IDLE_IN_POOL = 2;

/** A broken connection also fails the query that uses it, which is where it is handled. */
export const ignore = () => {};

const socketOf = (client: pg.ClientBase) => (client as pg.Client).connection.stream as Socket;

/** 0 allows any silence. */
export function cutWhenSilent(client: pg.ClientBase, ms: number): void {
  const socket = socketOf(client).setTimeout(ms).removeAllListeners('timeout');
  socket.on('timeout', () => socket.destroy(new Error(`No answer in ${ms / 1000} s`)));
}

export class ConnectionPool {
  readonly timeoutMs: number;
  readonly #sockets = new Set<Socket>();
  readonly #closing = new AbortController();
  #pool?: pg.Pool;
  #closed?: Promise<void>;

  constructor(timeoutMs: number) {
    this.timeoutMs = timeoutMs;
  }

  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  /** The statements that make the database keep to the timeout in a session. */
  get limits(): string {
    return Object.entries(SESSION_TIMEOUTS)
      .map(([name, share]) => `SET ${name} = ${Math.ceil(share * this.timeoutMs)}`)
      .join('; ');
  }

  /** A connection of its own, for as long as `use` takes. */
  async withClient<T>(config: pg.ClientConfig, use: (client: pg.Client) => Promise<T>): Promise<T> {
    this.closing.throwIfAborted();
    const client = new pg.Client(this.#completed(config)).on('error', ignore);
    try {
      await client.connect();
      cutWhenSilent(client, this.timeoutMs);
      return await use(client);
    } finally {
      await within(CLOSE_MS, client.end()).catch(() => socketOf(client).destroy());
    }
  }

  openPool(config: pg.ClientConfig, size: number, settings: string): pg.Pool {
    const { timeoutMs } = this;
    this.#pool = new pg.Pool({
      ...this.#completed(config),
      max: size,
      idleTimeoutMillis: IDLE_IN_POOL * timeoutMs,
      onConnect: (client) => {
        cutWhenSilent(client.on('error', ignore), timeoutMs);
        return client.query(`${this.limits}; ${settings}`);
      },
    });
    return this.#pool
      .on('error', ignore)
      .on('acquire', (client) => socketOf(client).setTimeout(timeoutMs))
      .on('release', (_error, client) => {
        // Long enough to outlast its rest in the pool, and to cut it if its goodbye then gets no answer.
        socketOf(client).setTimeout((IDLE_IN_POOL + 1) * timeoutMs);
        // Inside a transaction, the next user's write would seem to succeed and never be committed.
        if (client.getTransactionStatus() !== 'I') void client.end();
      });
  }

  /** Says goodbye to a database that listens, and cuts off one that does not. */
  close(): Promise<void> {
    this.#closing.abort();
    const goodbyes = () => [...this.#sockets].map((socket) => new Promise((done) => socket.once('close', done)));
    this.#closed ??= within(CLOSE_MS, Promise.all([this.#pool?.end(), ...goodbyes()])).then(ignore, () => {
      for (const socket of this.#sockets) socket.destroy();
    });
    return this.#closed;
  }

  #completed(config: pg.ClientConfig): pg.ClientConfig {
    return {
      ...config,
      application_name: 'umpire',
      connectionTimeoutMillis: this.timeoutMs,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      stream: () => {
        const socket = new Socket();
        this.#sockets.add(socket);
        return socket.once('close', () => this.#sockets.delete(socket));
      },
    };
  }
}
