/** How a link opens the Table, and the link to what is on it. */

import { rulingsApi } from '../api/rulings.ts';
import type { Language } from '../api/types.ts';
import { modelOf } from '../board/things.ts';
import { agreedRulings } from '../ruling/house-rulings.tsx';
import { follow, type Params } from '../state/address.ts';
import { pack, unpack } from '../state/packed.ts';
import type { Position } from './position.ts';
import { documentOf, positionFrom } from './position-file.ts';

export const SETTING_UP = { mode: 'setup' };

export const parametersOf = (position: Position): Params => ({
  ruleset: position.ruleset,
  ...(position.actor !== undefined && { actor: position.actor }),
  position: pack(documentOf(position)),
});

/** Puts a position on the Table, from any view. The players are asked before it replaces work of their own. */
export const openOnTable = (position: Position, more?: Params): void =>
  follow('table', { ...more, ...parametersOf(position) });

/** An example opens before its dice and answers, which are left to the players. */
async function exampleOf(ruleset: string, id?: string) {
  const examples = await rulingsApi(ruleset, 'en').examples();
  const { board, action } = (examples.find((example) => example.id === id) ?? examples[0])?.request ?? {};
  const options = { ...board?.options, ...agreedRulings(ruleset) };
  return { board: Object.keys(options).length > 0 ? { ...board, options } : board, action };
}

export async function positionAt(ruleset: string, link: Params, language: Language): Promise<Position> {
  const document = link.position === undefined ? await exampleOf(ruleset, link.example) : unpack(link.position);
  const position = await positionFrom(document, ruleset, language);
  return { ...position, actor: position.actor ?? modelOf(position.board, link.actor)?.id };
}
