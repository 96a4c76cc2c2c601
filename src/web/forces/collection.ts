/** The cards that a player has imported, and how many of each are picked. */
import type { CardModel, ImportedCard, ImportedCards } from '../api/forces.ts';

export type Card = ImportedCard & {
  /** It stays the same when a corrected file is imported. */
  key: string;
};

export interface Collection {
  cards: Card[];
  /** Of the last import. */
  skipped: ImportedCards['skipped'];
}

export type Counts = Partial<Record<string, number>>;

/** A roster repeats a model, and may have two of one name that are armed differently. */
function distinctCards(items: ImportedCard[]): { cards: Card[]; inRoster: Counts } {
  const cards = new Map<string, Card>();
  const inRoster: Counts = {};
  for (const item of items) {
    const model = JSON.stringify(item.model);
    const namesakes = [...cards.values()].filter(({ name }) => name === item.name);
    const card = cards.get(model) ?? { ...item, key: `${namesakes.length}:${item.name}` };
    cards.set(model, card);
    if (item.inRoster) inRoster[card.key] = (inRoster[card.key] ?? 0) + 1;
  }
  return { cards: [...cards.values()], inRoster };
}

/** New cards come first, and replace those of their names. A roster is a whole force, so it brings its own `counts`. */
export function withImport(before: Collection, { items, skipped }: ImportedCards) {
  const { cards, inRoster } = distinctCards(items);
  const names = new Set(cards.map(({ name }) => name));
  return {
    collection: { cards: [...cards, ...before.cards.filter(({ name }) => !names.has(name))], skipped },
    counts: Object.keys(inRoster).length > 0 ? inRoster : undefined,
  };
}

export const pickedModels = ({ cards }: Collection, counts: Counts): CardModel[] =>
  cards.flatMap(({ key, model }) => Array.from({ length: counts[key] ?? 0 }, () => model));
