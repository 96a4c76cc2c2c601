import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { counterOf, keepCounter } from '../../../engine/models/counters.ts';
import type { AnimaTactics, Model, Play, RuleId, Violation } from '../game.ts';
import { keptUpOn } from '../specials/upkeep-marks.ts';
import { say } from './sentences.ts';

/** A hidden model cannot be singled out by its enemies. */
export function hiddenViolations(play: Play, actor: Model, target: Model): Violation[] {
  if (!target.state.hidden || target.side === actor.side) return [];
  const isSeen = play.abilities.waiver('hidden', { subject: actor.id, target: target.id, action: play.action.type });
  return isSeen ? [] : [{ rule: 'hidden', phrase: say.isHidden(target) }];
}

/** While an upkeep hides a model, this counter says that it would be hidden without that too. */
const UNKEPT = 'unkept:hidden';

export const isHiddenUnkept = (model: Model): boolean => counterOf(model, UNKEPT) > 0;

export function setHiddenUnkept(play: Play, { id }: Model, is: boolean): void {
  if (play.corrects('upkeep-ends-its-own')) keepCounter(play.table, id, UNKEPT, Number(is));
}

function hide(play: Play, model: Model, isKeptUp = false): void {
  if (play.abilities.reportsImmunity(model, 'hidden')) return;
  if (!isKeptUp && keptUpOn(play, model, 'hide').length > 0) setHiddenUnkept(play, model, true);
  play.table.update(model.id, { hidden: true });
  play.log({
    type: 'counter',
    rule: 'hidden',
    phrase: say.hides(model),
    model: model.id,
    counter: 'hidden',
    amount: 1,
  });
}

export function reveal(play: Play, model: Model, rule: RuleId): void {
  if (!model.state.hidden) return;
  play.table.update(model.id, { hidden: undefined });
  setHiddenUnkept(play, model, false);
  play.log({ type: 'counter', rule, phrase: say.isRevealed(model), model: model.id, counter: 'hidden', amount: 0 });
}

/** Using anything on an enemy reveals its user. */
export function revealIfHostile(play: Play, { id, side }: Model, recipient: Model): void {
  if (recipient.side !== side && play.corrects('use-reveals')) reveal(play, play.table.model(id), 'hidden');
}

const { mark, verb } = wordsFor<AnimaTactics>();

export const hidden = mark({
  id: 'hidden',
  title: { en: 'Hidden', ru: 'Скрытность' },
  says: { en: 'is hidden', ru: 'скрыта' },
  isOn: ({ state }) => state.hidden === true,
  gain: hide,
  clear: (play, model) => reveal(play, model, 'hidden'),
});

export const hideVerb = verb({
  about: {
    en: 'It becomes hidden. To reveal a model, `clear` the counter `hidden`.',
    ru: 'Получатель становится скрытым. Чтобы обнаружить модель, примените `clear` к жетону `hidden`.',
  },
  fields: {},
  example: {},
  touches: 'models',
  wouldAct: (_, { model }) => !model.state.hidden,
  perform: (_, { play, reading, model }) => hide(play, model, reading.lastsWhile !== undefined),
  says: { en: (_, __, who) => `${who} becomes hidden`, ru: (_, __, who) => `${who} становится скрытой` },
});
