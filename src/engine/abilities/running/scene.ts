/** What is going on when a clause is read. It is plain data, so that a task can carry it. */

import type { Point } from '../../../geometry/point.ts';
import type { Game } from '../../game.ts';
import type { Outcome } from '../../play/record.ts';
import { withFields } from '../../play/with-fields.ts';
import type { Phrase } from '../../sentences/phrase.ts';
import type { Role } from '../language/definition.ts';
import type { Ability } from '../reading/ability.ts';

export const CAUSES = ['attack', 'effect', 'cost'] as const;

/** An ability that a model holds only for one action or attack. */
export interface Boost {
  model: string;
  ability: Ability;
}

export interface Scene<G extends Game = Game> {
  /** The model whose moment or number it is. */
  subject: string;
  /** Left out in an attack, where it is whichever party the subject is not. */
  other?: string;
  attacker?: string;
  target?: string;
  attack?: G['attack'];
  /** The type of the action or reaction. */
  action?: string;
  amount?: number;
  cause?: (typeof CAUSES)[number];
  /** The subject's own ability does the harm. */
  isOwnDoing?: boolean;
  roll?: string;
  /** The stat that the roll tests. */
  stat?: string;
  outcome?: Outcome;
  /** The points of a move, its start first. */
  path?: readonly Point[];
  /** The terrain that the subject enters. */
  piece?: string;
  boosts?: readonly Boost[];
  /** An ability has turned it onto this subject. */
  isRedirected?: boolean;
  /** What is about to happen, as a noun. Only a moment that is still open has one. */
  occasion?: Phrase;
}

/** A scene as one ability of one model sees it. */
export interface Reading<G extends Game = Game> extends Scene<G> {
  self: string;
  it: string;
  picked?: string;
  ability: Ability;
  rolled?: number;
  /** What the model in hand had before the hit or the effect that is being delivered. */
  healthBefore?: number;
  /** The effects are those of an action, so that its first test is the action's success. */
  isAction?: boolean;
  /** What the effects give is ended by a rule of the game, and this says when. It is told in place of "for the game". */
  lastsWhile?: Phrase;
  /** The action named its target. */
  isAimed?: boolean;
}

/** What clauses make of a moment that is still open. */
export interface Impending {
  isCancelled?: boolean;
  amount?: number;
  redirectedTo?: string;
  isRerolled?: boolean;
  boosts?: Boost[];
}

/** It will not happen as it was about to, so no further trigger acts on it. */
export const isReplaced = ({ isCancelled, isRerolled, redirectedTo }: Impending): boolean =>
  isCancelled === true || isRerolled === true || redirectedTo !== undefined;

/** The id of the model in a role, if the scene has one. */
export function inRole(reading: Reading, role: Role): string | undefined {
  if (role === 'giver') return reading.ability.giver;
  if (role !== 'other') return reading[role];
  return reading.other ?? (reading.subject === reading.attacker ? reading.target : reading.attacker);
}

/** The same scene, for another model's numbers and abilities. */
export const seenBy = <S extends Scene>(scene: S, subject: string): S =>
  scene.subject === subject ? scene : (withFields(scene, { subject, other: undefined }) as S);
