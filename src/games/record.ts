/** What a stored game is made of. Format 1: fields may be added, but none may change its meaning. */
import type { Static } from 'typebox';
import type { Action, Board } from '../engine/game.ts';
import type { Ruling } from '../engine/judging/resolve.ts';
import type { Need } from '../engine/play/record.ts';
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

export interface SaltedAnswer extends Omit<AnswerAhead, 'side'> {
  salt: string;
}

/** An answer that the rules have read, with the `seq` of the envelope that it came in. */
export interface OpenedAnswer extends SaltedAnswer {
  seq: number;
}

/** The answers of one request that the rules have not read. Only the server can open `contents`. */
export interface Envelope {
  commitments: string[];
  contents: string;
}

/** An envelope of the action under way. The envelope itself is only in its event. */
export interface HeldEnvelope {
  seq: number;
  side?: string;
  count: number;
  /** The choices that have been answered in the open since. */
  overtaken: string[];
}

/** All that it takes to run an unfinished action again from its start. */
export interface ActionUnderWay {
  action: Action;
  rulesetVersion: number;
  faces: number[];
  /** The answers that the rules have used, which nobody can take back. */
  made: Choices;
  /** In a stored event, only those that the rules have looked at. The others are in envelopes. */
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
  request: { action?: Action; choices?: Choices };
  ruling: StoredRuling;
  /** Answers sent ahead that the rules forbade when their moment came. */
  dropped?: string[];
  envelope?: Envelope;
  opened?: OpenedAnswer[];
}

export interface Payloads {
  created: Charter & { board: Board };
  action: Ruled;
  answer: Ruled;
  roll: { label: string; rolls: EventRoll[] };
  nonce: { nonce: string };
  note: { text: string; kind: (typeof NOTE_KINDS)[number]; replyTo?: number };
  correction: Omit<Effects, 'result'> & {
    reason: string;
    revertTo?: number;
    cancel?: true;
    /** Of what the rules then did, if anything. */
    ruling?: StoredRuling;
    /** Beside `ruling`: how many of the patch's operations are the judge's. */
    corrected?: number;
  };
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

export interface Size {
  events: number;
  bytes: number;
}

/** The room that one side, or the judge, has used. */
export interface Account {
  payer: string;
  used: Size;
  /** The part of that which came after its room was full. */
  beyond: Size;
}

export interface Ledger {
  accounts: Account[];
  /** Who began the last action, and who proposed the last result. */
  actor?: string;
  proposer?: string;
}

/** A game after one of its events. */
export interface GameState {
  seq: number;
  hash: string;
  board: Board;
  /** How many dice it has seen, and so the index of the next. */
  dice: number;
  nonces: { side?: string; nonce: string }[];
  pending?: Waiting & { seq: number };
  envelopes?: HeldEnvelope[];
  /** The server keeps it as it writes. It is no part of the record. */
  ledger?: Ledger;
  result?: GameResult;
  /** Only once it is sealed. */
  seed?: string;
}
