import { extended } from '../extended.ts';
import type { Game } from '../game.ts';
import type { Play } from './play.ts';

/**
 * A part of an action that is still to be done: a top-level function and plain data, never a closure.
 * Two equal boards with equal tasks have the same future, which is what lets `odds` merge them.
 */
export interface Task<G extends Game = Game> {
  readonly run: (play: Play<G>, data: never) => void;
  readonly data: unknown;
  /** The one model that it can change, if no neighboring task can change what it does. `odds` checks the first. */
  readonly only?: string;
  /** It changes nobody's health, so `odds` need not run it. */
  readonly harmless?: boolean;
}

export const task = <G extends Game, D>(run: (play: Play<G>, data: D) => void, data: D): Task<G> => ({ run, data });

/** Lets `odds` work out one model's fate apart from its neighbors', rather than every combination of them. */
export const isolated = <G extends Game>(model: string, work: Task<G>): Task<G> => extended(work, { only: model });

export const harmless = <G extends Game>(work: Task<G>): Task<G> => extended(work, { harmless: true });
