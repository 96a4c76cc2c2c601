import type { Board } from '../engine/game.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Change } from '../games/announcements.ts';
import { type Due, instantFor, overdue } from '../games/clock/alarm.ts';
import { type Instant, wallClock } from '../games/clock/reading.ts';
import type { Command } from '../games/commands/command.ts';
import { SERVER } from '../games/next-event.ts';
import type { Author, Charter, Envelope, GameEvent, GameState } from '../games/record.ts';
import { Refusal, stale } from '../games/refusal.ts';
import { InputError } from '../input/input-error.ts';
import { commit } from './commit.ts';
import type { Database } from './database.ts';
import { Unavailable } from './failures.ts';
import { type Found, findGame, type StoredGame } from './games.ts';
import { envelopesOf, eventAt, stateAt } from './history.ts';
import { type RetryKey, refuseOtherBody } from './retries.ts';

const GAMES_REMEMBERED = 500;

/** A game, who is speaking in it, and what the request's idempotency key did to it before. */
export interface Admission extends Pick<Found, 'first'> {
  game: StoredGame;
  by: Author;
}

/** All that a command is decided on besides its body, as plain data. */
export interface Situation {
  game: StoredGame;
  by: Author;
  past?: GameState;
  envelopeKey: string;
  envelopes: Record<number, Envelope>;
  instant: Instant;
}

export interface Write<Body> {
  gameId: string;
  ruleset: Ruleset;
  credential: { id: string; tokenId?: string };
  command: Command<Body>;
  body: Body;
  key?: RetryKey;
  /** Whether the sender expects the game to be at this `seq`. */
  expects(seq: number): boolean;
  /** Reads the game afresh, and throws unless the credential may send this. */
  admit(): Promise<Admission>;
  /** Gives what the command does to the game, or throws its refusal. */
  decide(situation: Situation): Promise<Change>;
}

/** The server's own part, when a clock is due. */
export interface Timeouts {
  decide(situation: Situation, due: Due): Promise<Change>;
  stored(charter: Charter, event: GameEvent): void;
}

export interface WriteResult {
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
  readonly #timeouts: Timeouts;
  readonly #lastInLine = new Map<string, Promise<unknown>>();
  /** Games as this server's last writes left them, with their authors by credential. The oldest comes first. */
  readonly #remembered = new Map<string, { game: StoredGame; authors: Map<string, Author> }>();

  constructor(database: Database, timeouts: Timeouts) {
    this.#database = database;
    this.#timeouts = timeouts;
  }

  write<Body>(write: Write<Body>): Promise<WriteResult> {
    return this.#inTurn(write.gameId, async () => (await this.#fromMemory(write)) ?? this.#fromDatabase(write));
  }

  /** Records the timeout that is due, if one is and no other server gets there first. */
  keepTime(gameId: string): Promise<void> {
    return this.#inTurn(gameId, async () => {
      const { game } = await findGame(this.#database, { gameId });
      if (game) await this.#recordDue(game, await this.#instantIn(game));
    });
  }

  async #inTurn<T>(gameId: string, start: () => Promise<T>): Promise<T> {
    // When the database fails one write, those behind it are told at once, and do not each wait their own timeout.
    const startUnlessDown = (failure: unknown) => (failure instanceof Unavailable ? Promise.reject(failure) : start());
    const turn = this.#lastInLine.get(gameId)?.then(start, startUnlessDown) ?? start();
    this.#lastInLine.set(gameId, turn);
    try {
      return await turn;
    } finally {
      if (this.#lastInLine.get(gameId) === turn) this.#lastInLine.delete(gameId);
    }
  }

  /** Saves most writes their read. Memory may be stale: the commit proves it right, and it never refuses anything. */
  async #fromMemory<Body>(write: Write<Body>): Promise<WriteResult | undefined> {
    const { game, authors } = this.#remembered.get(write.gameId) ?? {};
    const by = authors?.get(write.credential.id);
    const mayWrite = by && write.command.roles.some((role) => role === by.role);
    if (!mayWrite || game?.charter.ruleset !== write.ruleset.id) return undefined;
    return this.#attempt({ game, by }, write).catch((error) => {
      if (error instanceof Refusal || error instanceof InputError) return undefined;
      throw error;
    });
  }

  async #fromDatabase<Body>(write: Write<Body>): Promise<WriteResult> {
    for (;;) {
      const { game, by, first } = await write.admit();
      if (write.key && first) {
        refuseOtherBody(first, write.key);
        return this.#repeat(game, first.seq);
      }
      const written = await this.#attempt({ game, by }, write);
      if (written) return written;
    }
  }

  /** Gives nothing if the game, the token or the idempotency key is no longer as it was. */
  async #attempt<Body>({ game, by }: Admission, write: Write<Body>): Promise<WriteResult | undefined> {
    const { command, body, key, credential } = write;
    const { charter, state } = game;
    const instant = await this.#instantIn(game, command.type === 'clock');
    // A request that comes after the flag has fallen does not beat it.
    if (await this.#recordDue(game, instant)) return undefined;
    if (!write.expects(state.seq)) throw stale(state.seq);
    const earlier = command.looksBackTo?.(body, state, by) ?? Number.POSITIVE_INFINITY;
    const past = earlier >= 1 && earlier <= state.seq ? await stateAt(this.#database, charter.id, earlier) : undefined;
    const secrets = await this.#secretsOf(game, command.opensEnvelopes);
    const change = await write.decide({ game, by, past, instant, ...secrets });
    const stored = await commit(this.#database, game, change, { key, tokenId: credential.tokenId });
    if (!stored) return undefined;
    this.#remember(stored, credential.id, by);
    // Whoever ends the last round finds the game scored. Should this fail, the timekeeper will come to it.
    if (stored.state.clock) await this.#recordDue(stored, instant).catch(() => {});
    return { event: change.event, board: stored.state.board, isRepeat: false };
  }

  async #instantIn({ state }: StoredGame, isTimed = false): Promise<Instant> {
    return state.clock || isTimed ? instantFor(state, await this.#database.heartbeat.now()) : wallClock();
  }

  async #secretsOf({ charter: { id }, state }: StoredGame, opensEnvelopes = false) {
    const envelopes = opensEnvelopes ? await envelopesOf(this.#database, id, state) : {};
    return { envelopeKey: this.#database.keyring.envelopeKeyOf(id), envelopes };
  }

  /** Whether a clock was due. If so, the game is no longer as given, whichever server has recorded that. */
  async #recordDue(game: StoredGame, instant: Instant): Promise<boolean> {
    const due = overdue(game.state, instant);
    if (!due) return false;
    const change = await this.#timeouts.decide(
      { game, by: SERVER, instant, ...(await this.#secretsOf(game, true)) },
      due,
    );
    this.#remembered.delete(game.charter.id);
    if (await commit(this.#database, game, change)) this.#timeouts.stored(game.charter, change.event);
    return true;
  }

  #remember(game: StoredGame, credentialId: string, by: Author): void {
    const { id } = game.charter;
    const authors = this.#remembered.get(id)?.authors ?? new Map();
    this.#remembered.delete(id);
    this.#remembered.set(id, { game, authors: authors.set(credentialId, by) });
    const [oldest = id] = this.#remembered.keys();
    if (this.#remembered.size > GAMES_REMEMBERED) this.#remembered.delete(oldest);
  }

  async #repeat({ charter, state }: StoredGame, seq: number): Promise<WriteResult> {
    const event = (await eventAt(this.#database, charter.id, seq)) as GameEvent;
    const { board } = seq === state.seq ? state : await stateAt(this.#database, charter.id, seq);
    return { event, board, isRepeat: true };
  }
}
