/** The rules of list-building, for one side's models before play. */

import { roundCoordinate } from '../../geometry/rounding.ts';
import { nameKey } from '../abilities/reading/printed.ts';
import { cardNameOf } from '../cards/card-name.ts';
import type { Game, ModelSetup, RuleId } from '../game.ts';
import { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import { Table } from '../table/table.ts';
import { say } from './sentences.ts';

/** A force drawn up for inspection. Its models stand on one spot, so that each one's abilities reach the others. */
export interface Muster<G extends Game = Game> {
  play: Play<G>;
  limit: number;
  models: readonly G['model'][];
}

/** The models of one name, in listed order. */
export type Copies<G extends Game = Game> = readonly [G['model'], ...G['model'][]];

/** A game's own rules of list-building. */
export interface ForceRules<G extends Game> {
  /** Stand in for the stats of a model that is listed without any. */
  blankStats: G['setup']['stats'];
  isUnique(model: G['model']): boolean;
  /** Every broken rule but the limit and uniqueness. */
  violations(muster: Muster<G>): Violation<RuleId<G>>[];
}

export const hasKeyword = ({ keywords = [] }: Pick<ModelSetup, 'keywords'>, wanted: string): boolean =>
  keywords.some((keyword) => nameKey(keyword) === nameKey(wanted));

export const idsOf = (models: readonly { id: string }[]): string[] => models.map(({ id }) => id);

export function copiesIn<G extends Game>({ models }: Muster<G>): Copies<G>[] {
  const byName = new Map<string, [G['model'], ...G['model'][]]>();
  for (const model of models) {
    const name = nameKey(cardNameOf(model).normalize('NFKC'));
    if (!byName.get(name)?.push(model)) byName.set(name, [model]);
  }
  return [...byName.values()];
}

export function musterOf<G extends Game>(play: Play<G>, side: string, limit: number): Muster<G> {
  const { board, abilities, work } = play.table;
  const models = board.models.filter((model) => model.side === side).map((model) => ({ ...model, x: 0, y: 0 }));
  const table = new Table<G>({ ...board, models, terrain: [] }, abilities, work);
  return { play: new Play(play.ruleset, table, play.action), limit, models };
}

export function costOf<G extends Game>({ play, models }: Muster<G>): number {
  const costs = models.map(({ id, cost = 1 }) => play.abilities.value('points', { subject: id }, cost));
  return roundCoordinate(costs.reduce((sum, cost) => sum + cost, 0));
}

function repeatedCharacters<G extends Game>(muster: Muster<G>): Violation<RuleId<G>>[] {
  const { ruleset, abilities } = muster.play;
  const isUnique = (model: G['model']) =>
    ruleset.forces.isUnique(model) && !abilities.waiver('uniqueness', { subject: model.id });
  return copiesIn(muster)
    .filter((copies) => copies.length > 1 && copies.some(isUnique))
    .map((copies) => ({
      rule: 'unique',
      phrase: say.isUnique(copies[0], copies.length),
      measured: copies.length,
      limit: 1,
      models: idsOf(copies),
    }));
}

export function faultsOf<G extends Game>(muster: Muster<G>): Violation<RuleId<G>>[] {
  const { play, limit, models } = muster;
  const cost = costOf(muster);
  const overLimit = { rule: 'force-limit', phrase: say.overLimit(cost, limit), measured: cost, limit } as const;
  return [
    ...(cost > limit ? [overLimit] : []),
    ...repeatedCharacters(muster),
    ...play.ruleset.forces.violations(muster),
    ...models.flatMap(({ id }) =>
      play.abilities.bars('be-fielded', { subject: id }).map((violation) => ({ ...violation, models: [id] })),
    ),
  ];
}

/** On a board with a `forceLimit`, what keeps the first round from starting. */
export function illegalForces<G extends Game>(play: Play<G>): Violation<RuleId<G>>[] {
  const limit = play.house.peek('forceLimit');
  if (limit === 0) return [];
  return play.table.sides.flatMap((side) =>
    faultsOf(musterOf(play, side.id, limit)).map((fault) => ({ ...fault, phrase: say.ofSide(side, fault.phrase) })),
  );
}
