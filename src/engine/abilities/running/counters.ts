/** Gaining and losing the counters that definitions describe, and the states that the core rules keep. */

import type { Model } from '../../game.ts';
import { counterOf, countIn, keepCounter, withCount } from '../../models/counters.ts';
import type { Play } from '../../play/play.ts';
import { LIMITS } from '../../schemas/limits.ts';
import type { Phrase } from '../../sentences/phrase.ts';
import { cite, titleFor } from '../reading/ability.ts';
import { say } from '../sentences.ts';

const markOf = ({ ruleset }: Play, id: string) => ruleset.language.vocabulary.marks.find((mark) => mark.id === id);

export function titleOfCounter(play: Play, id: string): Phrase {
  return play.table.abilities.counter(id)?.ability.title ?? titleFor(markOf(play, id)?.title ?? id);
}

export const heldOf = (play: Play, model: Model, id: string): number =>
  Number(markOf(play, id)?.isOn(model) ?? counterOf(model, id));

function setCounter(play: Play, model: Model, id: string, amount: number, told?: Phrase): void {
  const known = play.table.abilities.counter(id);
  const before = counterOf(model, id);
  keepCounter(play.table, model.id, id, amount);
  if (!known || known.definition.counter?.quiet) return;
  const { title } = known.ability;
  const phrase =
    told ??
    (amount > before
      ? say.gainsCounters(model, title, amount - before, amount)
      : say.losesCounters(model, title, before - amount, amount));
  const own = play.ruleset.language.counterStep?.(play, model, id, amount);
  if (own !== null)
    play.log({ type: 'counter', ...cite(known.ability), phrase, model: model.id, counter: id, amount, ...own });
}

/** Says so, if the model is immune to a counter. */
export function reportsImmunity(play: Play, model: Model, id: string, by?: string): boolean {
  const immunity = play.abilities.immunity(model, id, by);
  if (!immunity) return false;
  play.log({ type: 'note', ...cite(immunity), phrase: say.isImmune(model, titleOfCounter(play, id)), model: model.id });
  return true;
}

/** How many more of a counter a model has room for. */
export function roomFor(play: Play, model: Model, id: string): number {
  const most = markOf(play, id) ? 1 : (play.table.abilities.counter(id)?.definition.counter?.most ?? LIMITS.count);
  return most - heldOf(play, model, id);
}

/** `by` is the model whose ability brings them. */
export function gainCounters(play: Play, model: Model, id: string, wanted = 1, by?: string): void {
  const mark = markOf(play, id);
  const amount = Math.min(wanted, roomFor(play, model, id));
  play.table.abilities.survey.noteCounter(id);
  if (play.reads && play.table.abilities.counter(id)?.ability.clauses.mayReachOthers) play.reads.hasNewReach = true;
  if (mark && wanted > 0) mark.gain(play, model);
  else if (amount > 0 && !reportsImmunity(play, model, id, by)) {
    setCounter(play, model, id, counterOf(model, id) + amount);
    play.abilities.happen('gains-counter', { subject: model.id });
  }
}

export function clearCounters(play: Play, model: Model, id: string, most: number = LIMITS.count): void {
  const held = heldOf(play, model, id);
  const mark = markOf(play, id);
  if (held === 0 || most === 0) return;
  if (mark) mark.clear(play, model);
  else setCounter(play, model, id, Math.max(0, held - most));
}

/** As `clearCounters`, for a price that the model is known to hold. */
export function payCounters(play: Play, model: Model, id: string, count: number): void {
  const left = heldOf(play, model, id) - count;
  if (markOf(play, id) || count === 0 || left < 0) clearCounters(play, model, id, count);
  else setCounter(play, model, id, left, say.pays(model, say.someCounters(titleOfCounter(play, id), count), left));
}

export const poolOf = ({ table }: Play, side: string, id: string): number =>
  countIn(table.side(side).state?.counters, id);

/** Adds to a side's counters, or takes from them. */
export function changePool(play: Play, sideId: string, id: string, change: number): void {
  const { table } = play;
  const known = table.abilities.counter(id);
  const amount = Math.max(
    0,
    Math.min(poolOf(play, sideId, id) + change, known?.definition.counter?.most ?? LIMITS.count),
  );
  if (!known || amount === poolOf(play, sideId, id)) return;
  const side = table.side(sideId);
  const counters = withCount(side.state?.counters, id, amount);
  table.set({
    sides: table.sides.map((each) => (each.id === sideId ? { ...each, state: counters ? { counters } : {} } : each)),
  });
  const phrase = say.hasCounters(side, known.ability.title, amount);
  play.log({ type: 'counter', ...cite(known.ability), phrase, side: sideId, counter: id, amount });
}
