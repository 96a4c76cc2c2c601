/** A card as a file prints it, in no game's terms, and what a game must supply to make a model of it. */

import type { Game } from '../game.ts';
import type { Unapplied } from '../schemas/replies.ts';
import type { Phrase } from '../sentences/phrase.ts';
import type { Columns } from './columns.ts';

/** A stat line, a weapon, an ability or a row of a sheet. */
export interface Profile {
  name: string;
  /** The file's own name for its type, or one of `KIND`. */
  kind: string;
  cells: readonly (readonly [heading: string, value: string])[];
  /** Only its name can be used, for this reason. */
  unread?: Phrase;
}

export const KIND = {
  /** A rule of the game that the card names. */
  rule: '#rule',
  row: '#row',
} as const;

/** The card itself, something that was chosen for it, or a further row of a sheet. */
export interface Part {
  name: string;
  profiles: readonly Profile[];
  /** It was chosen in a list builder, which may have changed the stat line for it. */
  isChosen?: boolean;
  /** It was chosen for the whole force, and is given to its first model. */
  isForForce?: boolean;
}

export interface PrintedCard {
  name: string;
  /** For one of a model's several forms: the name of the whole, by which its text may speak of it. */
  formOf?: string;
  cost?: number;
  keywords: readonly string[];
  /** Its file allows one in a list. */
  isUnique?: boolean;
  stats: Profile;
  parts: readonly Part[];
}

/** One printed ability, and what of it is not applied. */
export interface Trait {
  name: string;
  /** Its card only names it, and does not spell it out. */
  isNamedOnly: boolean;
  unapplied: Unapplied[];
}

export type CardModel<G extends Game = Game> = Omit<G['setup'], 'id' | 'side' | 'x' | 'y' | 'state'>;

export interface ReadCard<G extends Game = Game> {
  model: CardModel<G>;
  traits: Trait[];
  /** What is wrong with the card as a whole, such as a stat that depends on a choice. */
  unapplied: Unapplied[];
  /** What an upgrade would bring, were it chosen. */
  traitsOf(upgrade: readonly Part[]): Trait[];
}

export interface CardContext<G extends Game = Game> {
  /** The models of all the cards that came with it, without their abilities. */
  others: readonly CardModel<G>[];
  /** The pointers, from the model, of the fields that a board would refuse. */
  faultsOf(model: CardModel<G>): string[];
}

export interface CardRules<G extends Game = Game> {
  columns: Columns;
  /** The rows of the template, by column id. */
  template: readonly Readonly<Record<string, string | number>>[];
  /** Throws `Unreadable` for a cell that it cannot do without. */
  withoutAbilities(card: PrintedCard): CardModel<G>;
  read(card: PrintedCard, context: CardContext<G>): ReadCard<G>;
  /** Why a profile is never applied, if it is of a kind of card that is left to the players. */
  whyLeftOut?(profile: Profile): Phrase | undefined;
  /** Whether a model needs another card at hand, though no ability of its own names that card. */
  brings?(model: CardModel<G>, other: CardModel<G>): boolean;
}
