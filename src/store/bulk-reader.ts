import { setImmediate } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { GameEvent, GameRoll } from '../games/record.ts';
import type { Database } from './database.ts';
import { eventPage, type RollFilter, rollPage, storedEventPage } from './history.ts';
import { eachPage, type Page } from './paging.ts';

const READS_AT_ONCE = 3;
/** Fewer, so that the crowd at one table never fills the queue of the others. */
const READS_OF_GAME_AT_ONCE = 2;
/** Each is a few milliseconds of work. */
const EVENTS = { limit: 200, bytes: 128 * 1024 };
const ROLLS = { limit: 500 };

/**
 * Reads for those who take a whole record: exports, streams and CSV files. They get small batches, a few at a time and in
 * turn, so that however many they are, they leave other requests most of the connections and a short wait for the thread.
 */
export class BulkReader {
  readonly #database: Database;
  readonly #inTurn = pLimit(READS_AT_ONCE);
  readonly #queues = new Map<string, { inTurn: LimitFunction; reads: number }>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** The batch of events after one `seq`. */
  nextEvents(gameId: string, after: number): Promise<Page<GameEvent>> {
    return this.#read(gameId, () => eventPage(this.#database, gameId, { ...EVENTS, after }));
  }

  /** The JSON of each event, as it is stored. */
  eventsUpTo(gameId: string, last: number): AsyncGenerator<Buffer[]> {
    return eachPage((after) =>
      this.#read(gameId, () =>
        storedEventPage(this.#database, gameId, { ...EVENTS, after, last }, (json) => Buffer.from(json)),
      ),
    );
  }

  rolls(gameId: string, filter: RollFilter, first?: number): AsyncGenerator<GameRoll[]> {
    return eachPage(
      (after) => this.#read(gameId, () => rollPage(this.#database, gameId, filter, { ...ROLLS, after })),
      first,
    );
  }

  async #read<T>(gameId: string, query: () => Promise<T>): Promise<T> {
    const read = async () => {
      const batch = await query();
      // Node drains the embedded database's messages without a pause, so one batch would follow another with none.
      await setImmediate();
      return batch;
    };
    const queue = this.#queues.get(gameId) ?? { inTurn: pLimit(READS_OF_GAME_AT_ONCE), reads: 0 };
    this.#queues.set(gameId, queue);
    queue.reads++;
    try {
      return await queue.inTurn(() => this.#inTurn(read));
    } finally {
      if (--queue.reads === 0) this.#queues.delete(gameId);
    }
  }
}
