/** What the routes that read one item by its id have in common. */

import { quote } from '../../input/input-error.ts';
import { suggestion } from '../../input/nearest.ts';
import { joined } from '../../input/wording.ts';
import { Problem } from '../problems.ts';

export type ById = { Params: { id: string } };

const NO_SUCH = {
  rule: 'правила',
  ability: 'способности',
  example: 'примера',
  scenario: 'сценария',
  question: 'вопроса',
};

export const noSuch = (what: keyof typeof NO_SUCH, id: string, known: readonly string[]) =>
  new Problem(
    'not-found',
    joined({ en: `There is no ${what} `, ru: `Нет ${NO_SUCH[what]} ` }, quote(id), suggestion(id, known)),
  );

/** The item with this id, typed in any letter case. */
export function itemWithId<Item extends { id: string }>(
  what: keyof typeof NO_SUCH,
  id: string,
  items: readonly Item[],
): Item {
  const item = items.find((known) => known.id === id.toLowerCase());
  if (item) return item;
  const ids = items.map((known) => known.id);
  throw noSuch(what, id, ids);
}
