import { immunityOf } from '../abilities/held.ts';
import type { Model, Modifier, Play } from '../game.ts';
import { say } from '../sentences/say.ts';

const PANIC: Readonly<Record<string, number>> = { as: -2, ps: -2, df: 2 };

/** A model with Panic has -2 AS, -2 PS and +2 DF. */
export function panicModifiers(model: Model, stat: string): Modifier[] {
  const value = model.state.morale === 'panic' ? PANIC[stat] : undefined;
  return value === undefined ? [] : [{ rule: 'panic', value, phrase: say.isPanicked(model) }];
}

/** The rule that keeps Panic off a model, if any does. */
export function panicBar(model: Model) {
  return model.state.morale === 'resolve' ? 'resolve' : immunityOf(model, 'panic');
}

export function gainPanic(play: Play, id: string): void {
  const model = play.table.placed(id);
  if (!model) return;
  const bar = panicBar(model);
  if (bar) play.note(bar, say.cannotPanic(model), model);
  else if (model.state.morale === 'panic') play.note('panic', say.alreadyPanicked(model), model);
  else setMorale(play, model, 'panic');
}

/** A model holds at most one counter, Panic or Resolve. */
export function setMorale(play: Play, model: Model, morale: 'panic' | 'resolve'): void {
  play.table.update(model.id, { morale });
  const phrase = say.gainsMorale(model, morale);
  play.log({ type: 'counter', rule: morale, phrase, model: model.id, counter: morale, amount: 1 });
}

/** At the round's end, where the players have Resolve last only a round. */
export function expireResolve(play: Play): void {
  for (const model of play.table.standing()) {
    if (model.state.morale !== 'resolve' || play.house.apply('resolveLasts') === 'game') continue;
    play.table.update(model.id, { morale: undefined });
    play.log({
      type: 'counter',
      rule: 'resolve',
      phrase: say.losesResolve(model),
      model: model.id,
      counter: 'resolve',
      amount: 0,
    });
  }
}
