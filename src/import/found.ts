/** What a reader finds in a file. */
import type { Part, PrintedCard } from '../engine/cards/printed-card.ts';
import type { Phrase } from '../engine/sentences/phrase.ts';

/** Something that could be chosen for a card, and was not. */
export interface Offer {
  name: string;
  group?: string;
  cost?: number;
  /** A list that many cards share is named, and has no parts. */
  parts: readonly Part[];
}

export interface FoundCard {
  name: string;
  /** The first is the model's own, and it can turn into the others. */
  forms: readonly [PrintedCard, ...PrintedCard[]];
  offers: readonly Offer[];
  inRoster?: true;
  /** Its file and line, for a report. */
  place: Phrase;
}

export interface Skipped {
  name: string;
  place: Phrase;
  why: Phrase;
}

/** Takes what the readers find, within the limits. */
export interface Finds {
  card(card: FoundCard): void;
  skip(skipped: Skipped): void;
}
