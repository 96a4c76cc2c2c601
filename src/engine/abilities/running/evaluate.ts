/** Conditions and amounts, which hold each other. */
import { roundLength } from '../../../geometry/rounding.ts';
import type { Model } from '../../game.ts';
import { countIn } from '../../models/counters.ts';
import type { Play } from '../../play/play.ts';
import { COST } from '../../play/work.ts';
import { LIMITS } from '../../schemas/limits.ts';
import { type Amount, type Bounds, type Condition, type Formula, ROLES, type Role } from '../language/definition.ts';
import { heldOf } from './counters.ts';
import { inRole, type Reading, seenBy } from './scene.ts';

/** The model in a role, if the scene has one. */
export function modelIn(play: Play, reading: Reading, role: Role): Model | undefined {
  const id = inRole(reading, role);
  if (id === undefined || !play.table.has(id)) return undefined;
  play.reads?.models.add(id);
  return play.table.model(id);
}

const inHand = (reading: Reading, { id }: Model): Reading => (reading.it === id ? reading : { ...reading, it: id });

/** The models that fit a condition: those on the table, unless it asks for a `place`. */
export function modelsWhere(play: Play, reading: Reading, condition: Condition): Model[] {
  const candidates = 'place' in condition ? play.table.board.models : play.table.standing();
  play.table.work.spend(candidates.length * COST.word);
  if (play.reads) for (const { id } of candidates) play.reads.models.add(id);
  return candidates.filter((model) => holds(play, inHand(reading, model), condition));
}

export function isWithinBounds(play: Play, reading: Reading, value: number, { atLeast, atMost }: Bounds): boolean {
  return (
    (atLeast === undefined || value >= amountOf(play, reading, atLeast)) &&
    (atMost === undefined || value <= amountOf(play, reading, atMost))
  );
}

function quantityOf(play: Play, reading: Reading, name: string, role: Role): number | undefined {
  const quantity = play.ruleset.language.vocabulary.quantities[name];
  const model = modelIn(play, reading, role);
  if (!quantity || !model) return undefined;
  play.reads?.add(quantity.touches);
  return quantity.of({ play, reading, model });
}

function keyHolds(play: Play, reading: Reading, condition: Condition, key: string): boolean {
  const value = condition[key];
  if (value === undefined || key === 'of') return true;
  if (key === 'all') return condition.all?.every((each) => holds(play, reading, each)) ?? true;
  if (key === 'any') return condition.any?.some((each) => holds(play, reading, each)) ?? true;
  if (key === 'not') return !holds(play, reading, value as Condition);
  if (key === 'some') return modelsWhere(play, reading, value as Condition).length > 0;

  const fact = play.ruleset.language.vocabulary.facts[key];
  if (fact) {
    const model = modelIn(play, reading, fact.topic ? 'self' : 'it');
    const origin = fact.isRelative ? modelIn(play, reading, condition.of ?? 'self') : model;
    play.reads?.add(fact.touches);
    if (Array.isArray(value)) play.table.work.spend(value.length * COST.word);
    return model !== undefined && origin !== undefined && fact.holds(value, { play, reading, model, origin });
  }
  const role = ROLES.find((each) => each === key);
  if (role) {
    const model = modelIn(play, reading, role);
    return model !== undefined && holds(play, inHand(reading, model), value as Condition);
  }
  const quantity = quantityOf(play, reading, key, 'it');
  return quantity !== undefined && isWithinBounds(play, reading, quantity, value as Bounds);
}

/** Its keys are tried in the order written. What is said of a model that is not there is false. */
export function holds(play: Play, reading: Reading, condition: Condition | undefined): boolean {
  for (const key in condition) {
    play.table.work.spend(COST.word);
    if (!keyHolds(play, reading, condition, key)) return false;
  }
  return true;
}

function sourceOf(play: Play, reading: Reading, { the, stat, counters, pool, models, sum = [], of = 'self' }: Formula) {
  if (the !== undefined) return quantityOf(play, reading, the, of) ?? 0;
  if (models) return modelsWhere(play, reading, models).length;
  if (stat === undefined && counters === undefined && pool === undefined) {
    return sum.reduce<number>((total, term) => total + amountOf(play, reading, term), 0);
  }
  const { table } = play;
  const model = modelIn(play, reading, of);
  if (!model) return 0;
  if (stat !== undefined) return play.abilities.stat(model, stat, seenBy(reading, model.id));
  if (counters !== undefined) return heldOf(play, model, table.abilities.idOf(counters));
  return countIn(table.side(model.side).state?.counters, table.abilities.idOf(pool ?? ''));
}

export function amountOf(play: Play, reading: Reading, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  play.table.work.spend(COST.word);
  if (typeof amount === 'string') return quantityOf(play, reading, amount, 'self') ?? 0;
  if (!holds(play, reading, amount.if)) return 0;
  const { times = 1, dividedBy, plus = 0, atLeast = -LIMITS.count, atMost = LIMITS.count } = amount;
  const worth = (term: Amount) => amountOf(play, reading, term);
  const product = sourceOf(play, reading, amount) * worth(times);
  const value = (dividedBy ? Math.floor(product / dividedBy) : product) + worth(plus);
  return roundLength(Math.min(Math.max(value, worth(atLeast)), worth(atMost)));
}

/** An amount as a count: rounded down, and from 0 to the greatest stat. */
export const countOf = (play: Play, reading: Reading, amount: Amount): number =>
  Math.floor(lengthOf(play, reading, amount));

/** An amount as inches. */
export const lengthOf = (play: Play, reading: Reading, amount: Amount): number =>
  Math.max(0, Math.min(LIMITS.stat, amountOf(play, reading, amount)));

/** The model in a role, where it stands or where it fell. */
export function locatedIn(play: Play, reading: Reading, role: Role) {
  const model = modelIn(play, reading, role);
  return model && hasPosition(model) ? model : undefined;
}

export const hasPosition = (model: Model): model is Model & { x: number; y: number } => model.x !== undefined;
