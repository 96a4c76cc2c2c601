/** What a stored game is made of. Format 1: fields may be added, but none may change its meaning. */

import type { Static } from 'typebox';
import type { Action, Board } from '../engine/game.ts';
import type { Ruling } from '../engine/judging/resolve.ts';
import type { Need } from '../engine/play/record.ts';
import type { Choices } from '../engine/schemas/requests.ts';
import type { PatchOperation } from '../engine/table/patch.ts';
import type { ClockReading, TIMES } from './clock/reading.ts';
import type { ClockChange } from './schemas/clock.ts';
import type { AuthorSchema, GameResultSchema, GameRollSchema } from './schemas/replies.ts';
import type { Force } from './schemas/requests.ts';

export const ROLES = ['side', 'judge', 'spectator'] as const;
export const STATUSES = ['active', 'finished', 'sealed'] as const;
export const DICE_MODES = ['server', 'table'] as const;
export const NOTE_KINDS = ['note', 'judge-call', 'ruling'] as const;

export type Role = (typeof ROLES)[number];
export type Status = (typeof STATUSES)[number];
export type Author = Static<typeof AuthorSchema>;
/** As it is recorded. The rest is worked out when it is read. */
export type GameResult = Omit<Static<typeof GameResultSchema>, 'kind' | 'left'>;
export type GameRoll = Static<typeof GameRollSchema>;
/** A roll inside its event, which gives it its `seq`. */
export type EventRoll = Omit<GameRoll, 'seq' | 'revertedBy'>;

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

export interface SaltedAnswer<Secret = AnswerAhead['answer']> {
  id: string;
  answer: Secret;
  salt: string;
}

/** An answer that the rules have read, with the `seq` of the envelope that it came in. */
export interface OpenedAnswer<Secret = AnswerAhead['answer']> extends SaltedAnswer<Secret> {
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

/** A question about an action, or an offer: a result that a side has proposed, or an event to go back to. */
export type Waiting = {
  need: Need;
  /** The sides whose consent is still missing. */
  awaiting?: string[];
} & (
  | { underWay: ActionUnderWay; proposed?: never; takeback?: never; interrupted?: never }
  | {
      underWay?: never;
      proposed?: GameResult;
      takeback?: number;
      /** Comes back if the offer is declined. */
      interrupted?: Waiting;
    }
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
  request: { action?: Action; choices?: Choices; to?: number; accept?: boolean };
  ruling: StoredRuling;
  /** Answers sent ahead that the rules forbade when their moment came. */
  dropped?: string[];
  envelope?: Envelope;
  opened?: OpenedAnswer[];
  /** Of the answer that agrees to a takeback. */
  revertTo?: number;
}

/** The setting of the clock that ran out. */
export type Expiry = (typeof TIMES)[number];

/** What a game that is created without its forces asks of them. */
export interface Muster {
  limit?: number;
  /** The sides that have yet to submit one. */
  awaiting: string[];
}

export interface Forces extends Muster {
  /** The events whose envelopes hold the forces that are in. */
  held: { seq: number; side: string }[];
  /** The event that put them all on the board. */
  shownAt?: number;
}

export interface Payloads {
  created: Charter & { board: Board; forces?: Muster };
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
  result: Pick<Effects, 'result' | 'waiting'> & { scoreNow?: true };
  seal: { seed: string };
  /** The server drops an action that began under an older version of the rules. */
  cancellation: { begunUnder: number };
  /** A force is in its `envelope`. The last one is in the open, and opens the others. */
  force: Pick<Effects, 'patch'> &
    Pick<Muster, 'awaiting'> & { side: string; envelope?: Envelope; force?: Force; opened?: OpenedAnswer<Force>[] };
  takeback: Pick<Effects, 'patch' | 'waiting'> & { reason?: string; revertTo?: number };
  withdrawal: Pick<Effects, 'waiting'> & { of: number; what: 'action' | 'result' | 'takeback' | 'call' };
  clock: { change: ClockChange };
  /** With `request` and `ruling` where the server answered. */
  timeout: Partial<Ruled> & { expired: Expiry; sides?: string[]; callsJudge?: true };
}

/** By side id. */
export type Costs = Record<string, number>;

export type EventType = keyof Payloads;

export type GameEvent<T extends EventType = EventType> = {
  [Type in T]: {
    seq: number;
    type: Type;
    at: string;
    by: Author;
    payload: Payloads[Type] & { rulesetVersion: number; toAct?: string[]; costsLeft?: Costs; clock?: ClockReading };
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

export interface Call {
  seq: number;
  side?: string;
}

export interface Revert {
  seq: number;
  to: number;
}

/** A game after one of its events. */
export interface GameState {
  seq: number;
  hash: string;
  at: string;
  board: Board;
  /** How many dice it has seen, and so the index of the next. */
  dice: number;
  nonces: { side?: string; nonce: string }[];
  pending?: Waiting & {
    seq: number;
    /** Where the question about the action was first asked, if an offer has come since. */
    askedAt?: number;
  };
  envelopes?: HeldEnvelope[];
  /** The server keeps it as it writes. It is no part of the record. */
  ledger?: Ledger;
  /** The open calls for a judge. */
  calls: readonly Call[];
  reverts: readonly Revert[];
  /** Each side's, for a takeback. */
  lastActions: readonly { seq: number; side: string }[];
  /** The sides whose offer was declined since the game last moved on. */
  rebuffed?: readonly string[];
  /** The sides whose declaration was declined or withdrawn since the game last moved on. */
  doubted?: readonly string[];
  /** Between turns, the sides that must act. */
  toAct?: string[];
  forces?: Forces;
  clock?: ClockReading;
  /** The server answered what was asked from event `first` on, since time ran out. */
  lapsed?: { first: number; answeredAt: number };
  /** Beside a result: what each side has left, as the rules score it. */
  costsLeft?: Costs;
  result?: GameResult;
  /** Of a result that the rules did not find. */
  resultKind?: string;
  /** Only once it is sealed. */
  seed?: string;
}
