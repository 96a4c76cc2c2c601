/** The abilities that a board defines for itself, as far as naming them needs to know. */
import type { Board, Language } from '../api/types.ts';

export interface Definition {
  id: string;
  name?: string | Record<Language, string>;
  counter?: { quiet?: boolean };
}

export const titleOf = ({ id, name = id }: Definition, language: Language): string =>
  typeof name === 'string' ? name : name[language];

/** A definition can stand on the board, on a card, on a weapon, or on a card within another definition. */
function definitionsIn(value: unknown): Definition[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key === 'meta') return [];
    const isListed = (key === 'definitions' || key === 'abilities') && Array.isArray(inner);
    return [...(isListed ? inner.filter((item) => typeof item === 'object') : []), ...definitionsIn(inner)];
  });
}

export const definitionsOn = (board: Board): Map<string, Definition> =>
  new Map(definitionsIn(board).map((definition) => [definition.id, definition]));
