import type { Game } from '../game.ts';
import type { Play } from './play.ts';
import { withFields } from './with-fields.ts';

/**
 * A part of an action that is still to be done: a top-level function and plain data, never a closure.
 * Two equal boards with equal tasks have the same future, which is what lets `odds` merge them.
 */
export interface Task<G extends Game = Game> {
  readonly run: (play: Play<G>, data: never) => void;
  readonly data: unknown;
  /** The one model that its core rules concern. `odds` watches whether abilities keep to that. */
  readonly only?: string;
  /** It changes nobody's health, so `odds` need not run it. */
  readonly isBookkeeping?: boolean;
  /** It closes the action, so what is put off goes before it. */
  readonly isClosing?: boolean;
  /** How many triggers, each set off by the last, have led to it. */
  readonly depth?: number;
}

export const task = <G extends Game, D>(run: (play: Play<G>, data: D) => void, data: D): Task<G> => ({ run, data });

/** Lets `odds` work out one model's fate apart from its neighbors', rather than every combination of them. */
export const apart = <G extends Game>(model: string, work: Task<G>): Task<G> => withFields(work, { only: model });

export const bookkeeping = <G extends Game>(work: Task<G>): Task<G> => withFields(work, { isBookkeeping: true });

export const closing = <G extends Game>(work: Task<G>): Task<G> => withFields(work, { isClosing: true });
