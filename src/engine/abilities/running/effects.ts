/** Runs a list of effects: each is a task, so that what one sets off is done before the next. */

import type { Model, Placed } from '../../game.ts';
import type { Play } from '../../play/play.ts';
import { apart, type Task, task } from '../../play/task.ts';
import { COST } from '../../play/work.ts';
import { nearestFirst } from '../../table/measuring.ts';
import { isPlaced } from '../../table/table.ts';
import type { Condition, Effect, Option, Selection } from '../language/definition.ts';
import { partOf } from '../language/parts.ts';
import type { Verb } from '../language/vocabulary.ts';
import { cite } from '../reading/ability.ts';
import { say } from '../sentences.ts';
import { countOf, hasPosition, locatedIn, modelIn, modelsWhere } from './evaluate.ts';
import { unaffectedBecauseOf } from './in-force.ts';
import type { Reading } from './scene.ts';

interface Pending {
  list: readonly Effect[];
  index: number;
  reading: Reading;
}

const verbOf = (play: Play, { type }: Effect) => play.ruleset.language.vocabulary.verbs[type] as Verb;

/** The models that fit, in the order in which they are taken: from the bearer outward. */
export function nearestWhere(play: Play, reading: Reading, where: Condition): Model[] {
  const models = modelsWhere(play, reading, where);
  const origin = locatedIn(play, reading, 'self');
  play.reads?.add('places');
  play.table.work.spend(models.length * COST.clause);
  return origin && models.every(hasPosition) ? nearestFirst(origin, models) : models;
}

/** Asks the bearer for one model after another. It may stop early. */
function chosenFrom(play: Play, reading: Reading, models: readonly Model[], most: number): Model[] {
  const { ability, self } = reading;
  const chosen: Model[] = [];
  while (chosen.length < most) {
    const left = models.filter((model) => !chosen.includes(model));
    const [first, ...others] = left.map((model) => ({ id: model.id, phrase: say.model(model), model }));
    if (!first) break;
    play.table.work.spend(left.length * COST.face);
    const stop = { id: 'decline', phrase: say.nobody(), model: undefined };
    const bearer = play.table.model(self);
    const { model } = play.choose<typeof first | typeof stop>({
      kind: `${ability.id}-pick`,
      rule: ability.rule,
      model: bearer,
      exact: true,
      phrase: say.whomToPick(bearer, ability.title),
      options: [first, ...others, stop],
    });
    if (!model) break;
    chosen.push(model);
  }
  return chosen;
}

function selected(play: Play, reading: Reading, { where, nearest }: Selection): Model[] {
  return nearestWhere(play, reading, where).slice(
    0,
    nearest === undefined ? undefined : countOf(play, reading, nearest),
  );
}

/** Whom an effect could fall on, before any choice. */
function candidatesFor(play: Play, reading: Reading, effect: Effect): Model[] {
  const { isImpersonal, reachesReserves } = verbOf(play, effect);
  const { to = 'it' } = effect;
  if (isImpersonal) return [play.table.model(reading.self)];
  const models = typeof to === 'string' ? [modelIn(play, reading, to) ?? []].flat() : selected(play, reading, to);
  return models.filter((model) => isPlaced(model) || (reachesReserves && !model.state.removed));
}

const handedTo = (reading: Reading, verb: Verb, { id }: Model) =>
  verb.isImpersonal ? reading : { ...reading, it: id };

function nestedEffects({ fields }: Verb, effect: Effect): (readonly Effect[])[] {
  return Object.entries(fields).flatMap(([name, schema]) => {
    if (partOf(schema) === 'effects') return [(effect[name] ?? []) as Effect[]];
    return partOf(schema) === 'options' ? (effect[name] as Option[]).map((option) => option.do) : [];
  });
}

/** Whether any of the effects could change something, as things stand. */
export function wouldAct(play: Play, reading: Reading, effects: readonly Effect[]): boolean {
  return effects.some((effect) => {
    const verb = verbOf(play, effect);
    const nested = nestedEffects(verb, effect);
    play.table.work.spend(COST.clause);
    return candidatesFor(play, reading, effect).some((model) => {
      const doing = { play, reading: handedTo(reading, verb, model), model: model as Placed };
      play.table.work.spend(COST.word);
      play.reads?.models.add(model.id);
      if (verb.wouldAct) play.reads?.add(verb.touches);
      if (verb.wouldAct) return verb.wouldAct(effect, doing);
      return nested.length === 0 || nested.some((list) => wouldAct(play, doing.reading, list));
    });
  });
}

/** `reading.it` is the recipient. */
function perform(play: Play, { list, index, reading }: Pending): void {
  const effect = list[index] as Effect;
  const verb = verbOf(play, effect);
  const model = play.table.model(verb.isImpersonal ? reading.self : reading.it);
  if (!verb.isImpersonal && !isPlaced(model) && (model.state.removed || !verb.reachesReserves)) return;
  play.reads?.add(verb.touches);
  if (!verb.isImpersonal) play.involve(model.id);
  const ward = verb.isImpersonal ? undefined : unaffectedBecauseOf(play, reading, model.id);
  if (ward) {
    play.logFinding({
      type: 'note',
      ...cite(ward),
      phrase: say.isImmune(model, reading.ability.title),
      model: model.id,
    });
    return;
  }
  if (!verb.isImpersonal && reading.isAction)
    play.ruleset.language.affects?.(play, play.table.model(reading.self), model);
  play.abilities.citing(reading, () => verb.perform(effect, { play, reading, model: model as Placed, list }));
}

function runEffect(play: Play, pending: Pending): void {
  const { list, index, reading } = pending;
  const effect = list[index] as Effect;
  const most = typeof effect.to === 'object' ? effect.to.choose : undefined;
  const candidates = candidatesFor(play, reading, effect);
  play.table.work.spend(candidates.length * COST.clause);
  const models = most === undefined ? candidates : chosenFrom(play, reading, candidates, countOf(play, reading, most));
  const each = models.map((model) => ({ ...pending, reading: handedTo(reading, verbOf(play, effect), model) }));
  if (each.length > 1) play.queue(each.map((one) => apart(one.reading.it, task(perform, one))));
  else if (each[0]) perform(play, each[0]);
}

export const effectTasks = (reading: Reading, list: readonly Effect[] = []): Task[] =>
  list.map((_, index) => task(runEffect, { list, index, reading }));

function runList(play: Play, { reading, list }: Omit<Pending, 'index'>): void {
  play.queue(effectTasks(reading, list));
}

/** The effects as one task, which concerns the model in hand. */
export const effectsOn = (reading: Reading, list: readonly Effect[]): Task =>
  apart(reading.it, task(runList, { reading, list }));
