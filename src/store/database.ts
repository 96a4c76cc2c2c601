import { setTimeout as sleep } from 'node:timers/promises';
import type { Keyring } from '../games/keyring.ts';
import { Changes } from './changes.ts';
import type { Adapter, Connection, Listener } from './connect/connection.ts';
import { causeOf, failureOf, Unavailable } from './failures.ts';
import type { PrismaClient } from './generated/client.ts';
import { openKeyring } from './keys.ts';

const RETRY_MS = 1000;

export interface Log {
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
}

/** A PostgreSQL server's URL, or the folder of the embedded database. */
export type Location = { url: string } | { folder: string };

export interface DatabaseOptions {
  secret?: string;
  /** The API keys whose games are announced by webhook. */
  announced?: Iterable<string>;
}

/** The drivers are loaded only when one is wanted, so that the server listens first. */
async function connect(location: Location, listener: Listener, signal: AbortSignal): Promise<Connection> {
  if ('url' in location) return (await import('./connect/postgres.ts')).connectToPostgres(location.url, listener);
  return (await import('./connect/embedded.ts')).connectToEmbedded(location.folder, listener, signal);
}

/** A database that may not be there yet. Until it is, and whenever it is down, its users get `Unavailable`. */
export class Database {
  readonly changes = new Changes((gameIds) => this.#open?.connection.notify(gameIds).catch(() => {}));
  readonly announced: ReadonlySet<string>;
  readonly #secret?: string;
  readonly #closing = new AbortController();
  #open?: { connection: Connection; driver: Adapter; prisma: PrismaClient; keyring: Keyring };
  #opening?: Promise<void>;

  constructor({ secret, announced }: DatabaseOptions = {}) {
    this.#secret = secret;
    this.announced = new Set(announced);
  }

  get hasOpened(): boolean {
    return this.#open !== undefined;
  }

  get keyring(): Keyring {
    return this.#opened().keyring;
  }

  /** Connects and migrates, trying until it works or the database is closed. */
  open(location: Location, log: Log): Promise<void> {
    this.#opening = this.#keepTrying(location, log);
    return this.#opening;
  }

  async run<T>(query: (prisma: PrismaClient) => Promise<T>): Promise<T> {
    const { prisma } = this.#opened();
    try {
      return await query(prisma);
    } catch (error) {
      throw failureOf(error);
    }
  }

  /** Runs a statement on Prisma's driver, for the one hot path, and gives the number of rows that it changed. */
  execute(sql: string, args: (string | number | null)[]): Promise<number> {
    const { driver } = this.#opened();
    const argTypes = args.map(() => ({ scalarType: 'unknown', arity: 'scalar' }) as const);
    return this.run(() => driver.executeRaw({ sql, args, argTypes }));
  }

  async ping(): Promise<void> {
    await this.run((prisma) => prisma.signingKey.findFirst());
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#opening;
    const open = this.#open;
    this.#open = undefined;
    await open?.prisma.$disconnect();
    await open?.connection.close();
  }

  #opened() {
    if (!this.#open) throw new Unavailable('It has not opened yet');
    return this.#open;
  }

  async #keepTrying(location: Location, log: Log): Promise<void> {
    const { signal } = this.#closing;
    const listener: Listener = {
      changed: (gameId) => this.changes.wake(gameId),
      lost: (error) => {
        log.warn({ cause: causeOf(error) }, 'the database stopped; opening it again');
        this.#open = undefined;
        void this.open(location, log);
      },
    };
    let reported: string | undefined;
    while (!signal.aborted) {
      try {
        await this.#adopt(await connect(location, listener, signal));
        return log.info({}, 'the database is ready');
      } catch (error) {
        const cause = causeOf(error);
        if (cause !== reported && !signal.aborted) log.warn({ cause }, 'the database does not open; still trying');
        reported = cause;
      }
      await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #adopt(connection: Connection): Promise<void> {
    try {
      const { PrismaClient } = await import('./generated/client.ts');
      const transactionOptions = { maxWait: 5000, timeout: 10_000 };
      const prisma = new PrismaClient({ adapter: connection.adapter, errorFormat: 'minimal', transactionOptions });
      const driver = await connection.adapter.connect();
      this.#open = { connection, driver, prisma, keyring: await openKeyring(prisma, this.#secret) };
    } catch (error) {
      await connection.close();
      throw error;
    }
  }
}
