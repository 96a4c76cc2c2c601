import { setTimeout as sleep } from 'node:timers/promises';
import type { Instant } from '../games/clock/reading.ts';
import type { Keyring } from '../games/keyring.ts';
import { Heartbeat } from './alarms.ts';
import { Changes } from './changes.ts';
import type { Adapter, Connection, ConnectOptions, Listener } from './connect/connection.ts';
import { within } from './deadline.ts';
import { DiskWatch, tryForRoom } from './disk-watch.ts';
import { causeOf, DiskFull, failureOf, ignoreFullDisk, Unavailable, Unfit } from './failures.ts';
import type { PrismaClient } from './generated/client.ts';
import { openKeyring } from './keys.ts';

/** The connections of a server to PostgreSQL, besides the one that listens. */
export const POOL_SIZE = 10;

const RETRY_MS = 1000;
/** So that a health check is answered within a second. */
const PING_MS = 750;
/** Prisma's own timers roll a transaction back under the statements that it is still sending, so ours come first. */
const NEVER_MS = 2 ** 31 - 1;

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
  /** The seconds that anyone waits for the database. */
  timeout?: number;
  /** The size of its pool, on PostgreSQL. */
  connections?: number;
}

/** The drivers are loaded only when one is wanted, so that the server listens first. */
async function connect(location: Location, options: ConnectOptions): Promise<Connection> {
  if ('url' in location) return (await import('./connect/postgres.ts')).connectToPostgres(location.url, options);
  return (await import('./connect/embedded.ts')).connectToEmbedded(location.folder, options);
}

/** A database that may not be there yet. Until it is, and whenever it is down, its users get `Unavailable`. */
export class Database {
  readonly changes = new Changes((gameIds) => this.#open?.connection.notify(gameIds).catch(() => {}));
  readonly heartbeat = new Heartbeat(this);
  readonly announced: ReadonlySet<string>;
  readonly #secret?: string;
  readonly #timeoutMs: number;
  readonly #connections: number;
  readonly #closing = new AbortController();
  readonly #disk = new DiskWatch(() => this.#isStillFull(), this.#closing.signal);
  #open?: { connection: Connection; driver: Adapter; prisma: PrismaClient; keyring: Keyring };
  #opening?: Promise<void>;

  constructor({ secret, announced, timeout = 5, connections = POOL_SIZE }: DatabaseOptions = {}) {
    this.#secret = secret;
    this.#timeoutMs = timeout * 1000;
    this.#connections = connections;
    this.announced = new Set(announced);
  }

  get hasOpened(): boolean {
    return this.#open !== undefined;
  }

  get keyring(): Keyring {
    return this.#opened().keyring;
  }

  /** Connects and migrates, trying until it works or the database is closed. It throws only `Unfit`. */
  open(location: Location, log: Log): Promise<void> {
    this.#opening = this.#keepTrying(location, log);
    return this.#opening;
  }

  async run<T>(query: (prisma: PrismaClient) => Promise<T>): Promise<T> {
    const { prisma } = this.#opened();
    try {
      return await within(this.#timeoutMs, query(prisma));
    } catch (error) {
      throw this.#noted(error);
    }
  }

  /** Runs a statement on Prisma's driver, for the one hot path, and gives the number of rows that it changed. */
  execute(sql: string, args: (string | number | null)[]): Promise<number> {
    const { driver } = this.#opened();
    const argTypes = args.map(() => ({ scalarType: 'unknown', arity: 'scalar' }) as const);
    return this.run(() => driver.executeRaw({ sql, args, argTypes }));
  }

  /** The time by which to show these games' clocks. On a full disk it may give none. */
  async instantFor(games: readonly { clock?: object }[]): Promise<Instant | undefined> {
    if (!games.some(({ clock }) => clock)) return undefined;
    return this.heartbeat.now().catch(ignoreFullDisk);
  }

  /** Throws unless games can be read and stored. */
  async ping(): Promise<void> {
    this.#refuseIfFull();
    await within(
      PING_MS,
      this.run((prisma) => prisma.signingKey.findFirst()),
    );
  }

  /** It is quick, whatever state the database is in. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#opening?.catch(() => {});
    const open = this.#open;
    this.#open = undefined;
    await open?.connection.close();
    await open?.prisma.$disconnect();
  }

  #opened() {
    if (this.#open) return this.#open;
    this.#refuseIfFull();
    throw new Unavailable('It has not opened yet');
  }

  #refuseIfFull(): void {
    if (this.#disk.isFull) throw new DiskFull('Its disk is full');
  }

  #noted(error: unknown): Error {
    const failure = failureOf(error);
    if (failure instanceof DiskFull) this.#disk.noteFull();
    return failure;
  }

  #isStillFull(): Promise<boolean> {
    return this.run(tryForRoom).then(
      () => false,
      (error) => error instanceof DiskFull,
    );
  }

  async #keepTrying(location: Location, log: Log): Promise<void> {
    const { signal } = this.#closing;
    const listener: Listener = {
      changed: (gameId) => this.changes.wake(gameId),
      lost: (error) => {
        // One that is still opening is tried again anyway, and two must never share a folder.
        if (!this.#open) return;
        this.#noted(error);
        log.warn({ cause: causeOf(error) }, 'the database stopped; opening it again');
        this.#open = undefined;
        this.open(location, log).catch((unfit) => log.warn({ cause: causeOf(unfit) }, 'the database does not open'));
      },
    };
    const options = { listener, signal, timeoutMs: this.#timeoutMs, poolSize: this.#connections };
    let reported: string | undefined;
    while (!signal.aborted) {
      try {
        await this.#adopt(await connect(location, options));
        return log.info({}, 'the database is ready');
      } catch (error) {
        if (error instanceof Unfit) throw error;
        this.#noted(error);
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
      const transactionOptions = { maxWait: NEVER_MS, timeout: NEVER_MS };
      const prisma = new PrismaClient({ adapter: connection.adapter, errorFormat: 'minimal', transactionOptions });
      const driver = await connection.adapter.connect();
      this.#open = { connection, driver, prisma, keyring: await openKeyring(prisma, this.#secret) };
    } catch (error) {
      await connection.close();
      throw error;
    }
  }
}
