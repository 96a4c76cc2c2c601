/** The cards that a model or a board brings, for the abilities that create a model or turn one into another. */
import { isObject } from '../../../input/forgive.ts';
import type { Card, Model } from '../../game.ts';
import { COST } from '../../play/work.ts';
import type { Table } from '../../table/table.ts';
import { isCallersJson, listed, type OneOrMore } from '../language/definition.ts';
import { abilityKey } from './printed.ts';

/** The names and keywords of the cards that a definition, or a part of one, asks for. */
export function broughtNames(value: unknown): string[] {
  if (Array.isArray(value)) return [...new Set(value.flatMap(broughtNames))];
  if (!isObject(value)) return [];
  const { brought = [], ...rest } = value;
  const inner = Object.entries(rest).flatMap(([key, each]) => (isCallersJson(key) ? [] : broughtNames(each)));
  return [...new Set([...listed(brought as OneOrMore<string>), ...inner])];
}

/** Those of the first source that has any: the model, the board, then its friends. With no name, all the model's own. */
export function cardsCalled(table: Table, model: Model, names: OneOrMore<string>): readonly Card[] {
  const wanted = listed(names).map(abilityKey);
  if (wanted.length === 0) return model.cards ?? [];
  const fits = ({ name = '', keywords = [] }: Card) => {
    table.work.spend((1 + keywords.length) * wanted.length * COST.word);
    return [name, ...keywords].some((word) => wanted.includes(abilityKey(word)));
  };
  const friends = table.board.models.filter(({ side }) => side === model.side);
  table.work.spend(table.board.models.length * COST.glance);
  for (const { cards = [] } of [model, table.board, ...friends]) {
    const found = cards.filter(fits);
    if (found.length > 0) return found;
  }
  return [];
}
