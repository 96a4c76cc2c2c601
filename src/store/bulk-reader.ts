import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { GameEvent, GameRoll } from '../games/record.ts';
import type { Database } from './database.ts';
import { eventPage, type RollFilter, rollPage } from './history.ts';
import { eachPage, type Page } from './paging.ts';

const READS_AT_ONCE = 3;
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

  constructor(database: Database) {
    this.#database = database;
  }

  /** The batch of events after one `seq`. It has none beyond `last`. */
  nextEvents(gameId: string, after?: number, last?: number): Promise<Page<GameEvent>> {
    return this.#read(() => eventPage(this.#database, gameId, { ...EVENTS, after }, last));
  }

  eventsUpTo(gameId: string, last: number): AsyncGenerator<GameEvent[]> {
    return eachPage((after) => this.nextEvents(gameId, after, last));
  }

  rolls(gameId: string, filter: RollFilter, first?: number): AsyncGenerator<GameRoll[]> {
    return eachPage((after) => this.#read(() => rollPage(this.#database, gameId, filter, { ...ROLLS, after })), first);
  }

  #read<T>(query: () => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      const batch = await query();
      // Node drains the embedded database's messages without a pause, so one batch would follow another with none.
      await setImmediate();
      return batch;
    });
  }
}
