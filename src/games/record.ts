/** What a stored game is made of. Format 1: fields may be added, but none may change its meaning. */
import type { Static } from 'typebox';
import type { Action, Board } from '../engine/game.ts';
import type { Need } from '../engine/record.ts';
import type { Ruling } from '../engine/resolve.ts';
import type { Choices } from '../engine/schemas/requests.ts';
import type { PatchOperation } from './patch.ts';
import type { AuthorSchema, GameResultSchema, GameRollSchema } from './schemas/replies.ts';

export const ROLES = ['side', 'judge', 'spectator'] as const;
export const STATUSES = ['active', 'finished', 'sealed'] as const;
export const DICE_MODES = ['server', 'table'] as const;
export const NOTE_KINDS = ['note', 'judge-call', 'ruling'] as const;

export type Role = (typeof ROLES)[number];
export type Status = (typeof STATUSES)[number];
export type Author = Static<typeof AuthorSchema>;
export type GameResult = Static<typeof GameResultSchema>;
export type GameRoll = Static<typeof GameRollSchema>;
/** A roll inside its event, which gives it its `seq`. */
export type EventRoll = Omit<GameRoll, 'seq'>;

/** What never changes about a game. */
export interface Charter {
  id: string;
  ruleset: string;
  diceMode: (typeof DICE_MODES)[number];
  commitment: string;
  ref?: string;
  meta?: Record<string, unknown>;
}

/** An answer that the rules have not come to yet. Without `side` it is the judge's, and good for any side. */
export interface AnswerAhead {
  id: string;
  answer: Choices[string];
  side?: string;
}

/** All that it takes to run an unfinished action again from its start. */
export interface ActionUnderWay {
  action: Action;
  rulesetVersion: number;
  faces: number[];
  /** The answers that the rules have used, which nobody can take back. */
  made: Choices;
  ahead: AnswerAhead[];
}

/** A question that holds up the game: about an action, or about a result that a side has proposed. */
export type Waiting = {
  need: Need;
  /** The sides whose consent is still missing. */
  awaiting?: string[];
} & (
  | { underWay: ActionUnderWay; proposed?: never; interrupted?: never }
  | { underWay?: never; proposed: GameResult /** Comes back if the result is declined. */; interrupted?: Waiting }
);

/** What an event does to the game. */
export interface Effects {
  patch?: PatchOperation[];
  rolls?: EventRoll[];
  waiting?: Waiting;
  result?: GameResult;
}

export type StoredRuling = Omit<Ruling, 'board'>;

export interface Ruled extends Effects {
  request: object;
  ruling: StoredRuling;
  /** Answers sent ahead that the rules forbade when their moment came. */
  dropped?: string[];
}

export interface Payloads {
  created: Charter & { board: Board };
  action: Ruled;
  answer: Ruled;
  roll: { label: string; rolls: EventRoll[] };
  nonce: { nonce: string };
  note: { text: string; kind: (typeof NOTE_KINDS)[number]; replyTo?: number };
  correction: { reason: string; revertTo?: number; cancel?: true } & Pick<Effects, 'patch' | 'waiting'>;
  result: Pick<Effects, 'result' | 'waiting'>;
  seal: { seed: string };
  /** The server drops an action that began under an older version of the rules. */
  cancellation: { begunUnder: number };
}

export type EventType = keyof Payloads;

export type GameEvent<T extends EventType = EventType> = {
  [Type in T]: {
    seq: number;
    type: Type;
    at: string;
    by: Author;
    payload: Payloads[Type] & { rulesetVersion: number };
    prev: string;
    hash: string;
  };
}[T];

/** A game after one of its events. */
export interface GameState {
  seq: number;
  hash: string;
  board: Board;
  /** How many dice it has seen, and so the index of the next. */
  dice: number;
  nonces: { side?: string; nonce: string }[];
  pending?: Waiting & { seq: number };
  result?: GameResult;
  /** Only once it is sealed. */
  seed?: string;
}
