/** What a printed ability adds to a card. */

import type { Printed } from '../../../engine/abilities/language/definition.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import type { Translated } from '../../../engine/sentences/phrase.ts';
import type { ModelSetup } from '../schemas/model.ts';
import type { Special } from '../schemas/specials.ts';
import { cutTo } from './text.ts';

/** A model without its place on a board. */
export type Card = Omit<ModelSetup, 'id' | 'side' | 'x' | 'y' | 'state'>;
export type Stats = Card['stats'];
export type LeftOut = string | Translated;

export interface CardChange {
  /** Stats in place of the printed ones. */
  set?: Partial<Stats>;
  /** Added to the stats, after every `set`. */
  add?: Partial<Stats>;
  keywords?: string[];
  /** Printed keywords that it loses. */
  without?: string[];
  /** Added to its level. */
  cost?: number;
  /** Rewrites the card's specials that have these ids, if it has them. */
  amend?: Record<string, (special: Special) => Special>;
}

export interface Reading {
  specials: Special[];
  /** Names of built-in abilities, and definitions. */
  abilities: Printed[];
  changes: CardChange[];
  /** Every part that is not applied. Each also stands on the special or definition that it belongs to. */
  leftOut: LeftOut[];
}

export interface Context {
  /** The name of the character, by which its text speaks of it. */
  character: string;
  /** Its card, before any ability is read. */
  card?: Card;
  /** The titles of all its abilities. */
  titles?: readonly string[];
  /** The other cards that came with it, for summons and second forms. */
  others?: readonly Card[];
}

type Parts = Partial<Omit<Reading, 'leftOut'>>;

export function readingOf({ specials = [], abilities = [], changes = [] }: Parts): Reading {
  const leftOut = [...specials, ...abilities].flatMap((each) => (typeof each === 'string' ? [] : (each.leftOut ?? [])));
  return { specials, abilities, changes, leftOut };
}

export const together = (readings: readonly Reading[]): Reading =>
  readingOf({
    specials: readings.flatMap(({ specials }) => specials),
    abilities: readings.flatMap(({ abilities }) => abilities),
    changes: readings.flatMap(({ changes }) => changes),
  });

/** Texts as a definition's `leftOut` can hold them: the last place takes all that remain. */
export function asLeftOut(texts: readonly string[]): string[] {
  const last = LIMITS.clauses - 1;
  const places = texts.length > last ? [...texts.slice(0, last), texts.slice(last).join(' ')] : texts;
  return places.map((text) => cutTo(LIMITS.leftOutLength, text));
}
