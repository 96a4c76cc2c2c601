import { setImmediate } from 'node:timers/promises';
import type { StoredEvents } from '../games/export.ts';
import type { GameEvent, GameRoll } from '../games/record.ts';
import type { Database } from './database.ts';
import { readFeed } from './feed.ts';
import { GameQueue } from './game-queue.ts';
import { eventPage, type RollFilter, rollPage, storedEventPage } from './history.ts';
import { eachPage, type Page } from './paging.ts';

type Turns = Pick<GameQueue, 'take'>;

/** Each is a few milliseconds of work. */
const EVENTS = { limit: 200, bytes: 128 * 1024 };
const ROLLS = { limit: 500 };

/**
 * Reads for those who take a whole record: exports, streams and CSV files. They get small batches, a few at a time and in
 * turn, so that however many they are, they leave other requests most of the connections and a short wait for the thread.
 */
export class BulkReader {
  readonly #database: Database;
  readonly #reads = new GameQueue({ atOnce: 3, ofGameAtOnce: 2 });
  readonly #holds: Turns;

  /** `holds` is the queue for work that has a whole game in memory. */
  constructor(database: Database, holds: Turns) {
    this.#holds = holds;
    this.#database = database;
  }

  /** The batch of events after one `seq`. */
  nextEvents(gameId: string, after: number): Promise<Page<GameEvent>> {
    return this.#read(gameId, () => eventPage(this.#database, gameId, { ...EVENTS, after }));
  }

  /** The next batch of the events of all a key's games. */
  nextOfKey(owner: string, after: number, refPrefix?: string): ReturnType<typeof readFeed> {
    return this.#read(`key ${owner}`, () => readFeed(this.#database, owner, after, refPrefix));
  }

  /** The events up to `last`. Once nobody wants them, no more are read. */
  eventsUpTo(gameId: string, last: number, unwanted: AbortSignal): StoredEvents {
    const read = () =>
      eachPage((after) =>
        this.#read(gameId, () => {
          unwanted.throwIfAborted();
          return storedEventPage(this.#database, gameId, { ...EVENTS, after, last }, (json) => Buffer.from(json));
        }),
      );
    return { read, readToHold: (work) => this.#holds.take(gameId, () => work(read())) };
  }

  rolls(gameId: string, filter: RollFilter, first?: number): AsyncGenerator<GameRoll[]> {
    return eachPage(
      (after) => this.#read(gameId, () => rollPage(this.#database, gameId, filter, { ...ROLLS, after })),
      first,
    );
  }

  #read<T>(gameId: string, query: () => Promise<T>): Promise<T> {
    return this.#reads.take(gameId, async () => {
      const batch = await query();
      // Node drains the embedded database's messages without a pause, so one batch would follow another with none.
      await setImmediate();
      return batch;
    });
  }
}
