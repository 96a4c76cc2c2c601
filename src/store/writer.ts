import type { Board } from '../engine/game.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Command } from '../games/commands/command.ts';
import { fairDice } from '../games/fair-dice.ts';
import { cancelOutdated, obey } from '../games/next-event.ts';
import type { Author, GameEvent } from '../games/record.ts';
import { Refusal } from '../games/refusal.ts';
import { commit } from './commit.ts';
import type { Database } from './database.ts';
import { type Found, findGame, type StoredGame } from './games.ts';
import { eventsBetween, stateAt } from './history.ts';
import { type RetryKey, refuseOtherBody } from './retries.ts';

/** A game that was found, with what an idempotency key did to it before. */
export type Seen = Pick<Found, 'first'> & { game: StoredGame };

export interface Write<Body> {
  ruleset: Ruleset;
  by: Author;
  command: Command<Body>;
  body: Body;
  key?: RetryKey;
  /** Whether the sender expects the game to be at this `seq`. */
  expects(seq: number): boolean;
}

export interface Written {
  event: GameEvent;
  board: Board;
  isRepeat: boolean;
}

/**
 * Adds events to games. Within a server, the writes to one game take turns. Across servers, a write that loses the
 * race is judged again on the winner's board; nobody has seen its dice, and the same indexes give the same faces.
 */
export class Writer {
  readonly #database: Database;
  readonly #lastInLine = new Map<string, Promise<unknown>>();

  constructor(database: Database) {
    this.#database = database;
  }

  async write<Body>(seen: Seen, write: Write<Body>): Promise<Written> {
    const { id } = seen.game.charter;
    const ahead = this.#lastInLine.get(id);
    const afterWaiting = async () => this.#keepTrying(await this.#lookAgain(seen, write.key), write);
    const turn = ahead ? ahead.then(afterWaiting, afterWaiting) : this.#keepTrying(seen, write);
    this.#lastInLine.set(id, turn);
    try {
      return await turn;
    } finally {
      if (this.#lastInLine.get(id) === turn) this.#lastInLine.delete(id);
    }
  }

  /** The game, rid of any action that began under older rules. */
  async upToDate(ruleset: Ruleset, game: StoredGame): Promise<StoredGame> {
    const cancellation = cancelOutdated(ruleset, game.state);
    if (!cancellation) return game;
    await commit(this.#database, game, cancellation);
    return this.upToDate(ruleset, (await this.#lookAgain({ game })).game);
  }

  async #lookAgain({ game: { charter } }: Seen, key?: RetryKey): Promise<Seen> {
    const { game, first } = await findGame(this.#database, { gameId: charter.id, retryId: key?.id });
    if (!game) throw new Error(`The game ${charter.id} has gone from the database`);
    return { game, first };
  }

  async #keepTrying<Body>(start: Seen, write: Write<Body>): Promise<Written> {
    const { ruleset, by, command, body, key } = write;
    for (let seen = start; ; seen = await this.#lookAgain(seen, key)) {
      if (key && seen.first) {
        refuseOtherBody(seen.first, key);
        return this.#repeat(seen.game, seen.first.seq);
      }
      const game = await this.upToDate(ruleset, seen.game);
      if (game !== seen.game) continue;
      const { charter, state, seed, bytes } = game;
      if (!write.expects(state.seq)) throw new Refusal('stale', `If-Match is stale: the game is at event ${state.seq}`);
      const dice = fairDice(seed, charter.id, state.nonces);
      const lookBack = (seq: number) => stateAt(this.#database, charter.id, seq);
      const change = await obey({ ruleset, charter, state, by, dice, seed, stateAt: lookBack }, command, body, bytes);
      if (await commit(this.#database, game, change, key)) {
        return { event: change.event, board: change.after.board, isRepeat: false };
      }
    }
  }

  async #repeat({ charter, state }: StoredGame, seq: number): Promise<Written> {
    const [event] = await eventsBetween(this.#database, charter.id, seq - 1, seq);
    const { board } = seq === state.seq ? state : await stateAt(this.#database, charter.id, seq);
    return { event: event as GameEvent, board, isRepeat: true };
  }
}
