/** What standing clauses do to numbers, deeds and rules. */

import type { Play } from '../../play/play.ts';
import { type Modifier, sumOf, type Violation } from '../../play/record.ts';
import { withFields } from '../../play/with-fields.ts';
import { COST } from '../../play/work.ts';
import { ALTERATIONS, type Standing } from '../language/definition.ts';
import type { Term } from '../language/vocabulary.ts';
import { type Ability, cite, titleFor } from '../reading/ability.ts';
import { keyOf } from '../reading/clauses.ts';
import { say } from '../sentences.ts';
import { amountOf } from './evaluate.ts';
import { type Found, standingAbout } from './in-force.ts';
import type { Reading, Scene } from './scene.ts';

interface Alteration extends Found<Standing> {
  value: number;
}

/** One ability counts once however many models or pieces of terrain bring it, at its strongest, unless it stacks. */
function unstacked(changes: readonly Alteration[]): Alteration[] {
  const placeOf = ({ clause, reading }: Alteration) => reading.ability.clauses.list.indexOf(clause);
  const isRival = (a: Alteration, b: Alteration) =>
    (a.reading.self !== b.reading.self || a.reading.ability.piece !== b.reading.ability.piece) &&
    a.reading.ability.id === b.reading.ability.id &&
    placeOf(a) === placeOf(b);
  return changes.filter((change, index) => {
    const beats = (other: Alteration, at: number) =>
      Math.abs(other.value) > Math.abs(change.value) ||
      (Math.abs(other.value) === Math.abs(change.value) && at < index);
    return change.clause.stacks || !changes.some((other, at) => isRival(other, change) && beats(other, at));
  });
}

/** Whether a model waives what this ability would do to one of its numbers, because it is an enemy's. */
export function isShielded(play: Play, model: string, number: string, { self, ability }: Reading): boolean {
  const { table, ruleset, abilities } = play;
  const waiver = ruleset.language.vocabulary.numbers[number]?.shieldedBy;
  const origin = ability.giver !== undefined && self === model && table.has(ability.giver) ? ability.giver : self;
  if (!waiver || table.model(origin).side === table.model(model).side) return false;
  return abilities.waiver(waiver, { subject: model }) !== undefined;
}

/**
 * A number's terms, once abilities have had their say. The first term is its base, which the last `set` replaces.
 * Changes are added, and then bounds.
 */
export function altered(play: Play, number: string, scene: Scene, terms: readonly Modifier[]): Modifier[] {
  const found = standingAbout(play, keyOf.number(number), scene).filter(
    ({ reading }) => !isShielded(play, scene.subject, number, reading),
  );
  const result = [...terms];
  if (found.length === 0) return result;
  const { says, isLength } = play.ruleset.language.vocabulary.numbers[number] as Term;
  const alterations = (way: (typeof ALTERATIONS)[number]) => {
    const made: Alteration[] = [];
    for (const { clause, reading } of found) {
      const amount = clause[way]?.[number];
      if (amount === undefined) continue;
      for (const value of play.abilities.nested(() => [amountOf(play, reading, amount)]))
        made.push({ clause, reading, value: isLength ? value : Math.trunc(value) });
    }
    return made;
  };
  const [sets = [], changes = [], floors = [], ceilings = []] = ALTERATIONS.map(alterations);
  const add = ({ reading: { ability } }: Alteration, value: number) => {
    if (value !== 0) result.push(withFields(cite(ability), { value, phrase: ability.title }));
  };

  for (const { value, reading, clause } of sets) {
    const amount = clause.set?.[number];
    const rule = typeof amount === 'string' ? play.ruleset.language.vocabulary.quantities[amount]?.rule : undefined;
    result[0] = {
      ...cite(reading.ability),
      ...(rule && { rule }),
      value,
      phrase: say.setBy(titleFor(says), reading.ability.title),
    };
  }
  // Each change is weighed against every other, and each bound against the sum of all.
  play.table.work.spend(found.length ** 2 * COST.glance);
  for (const change of unstacked(changes)) add(change, change.value);
  for (const floor of floors.sort((a, b) => b.value - a.value)) add(floor, Math.max(0, floor.value - sumOf(result)));
  for (const top of ceilings.sort((a, b) => a.value - b.value)) add(top, Math.min(0, top.value - sumOf(result)));
  return result;
}

export const waiverOf = (play: Play, waiver: string, scene: Scene): Ability | undefined =>
  standingAbout(play, keyOf.waiver(waiver), scene)[0]?.reading.ability;

export function barsTo(play: Play, deed: string, scene: Scene): Violation[] {
  const found = standingAbout(play, keyOf.deed(deed), scene);
  if (found.length === 0) return [];
  const what = titleFor((play.ruleset.language.vocabulary.deeds[deed] as Term).says);
  const model = play.table.model(scene.subject);
  return found.map(({ reading: { ability } }) => ({
    ...cite(ability),
    phrase: say.isBarred(model, what, ability.title),
  }));
}

/** A charge is both a move and an attack, but an ability that forbids both is one fault. */
export const barredBy = ({ phrase, rule, ability }: Violation): string | undefined =>
  phrase.key === 'abilities.isBarred' ? (ability ?? rule) : undefined;

/** The ability that keeps a counter off a model, if any does. */
export function immunityOf(play: Play, model: string, counter: string, other?: string): Ability | undefined {
  const wards = ({ clause: { immune = [] } }: Found<Standing>) => {
    play.table.work.spend(immune.length * COST.glance);
    return immune.some((name) => play.table.abilities.idOf(name) === counter);
  };
  return standingAbout(play, 'immune', { subject: model, other }).find(wards)?.reading.ability;
}
