/** A state is a counter whose number is its level. What each does is in its definition. */
import { part } from '../../../engine/abilities/language/parts.ts';
import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { counterOf, setCounter } from '../../../engine/models/counters.ts';
import { titleOf } from '../../../engine/sentences/phrase.ts';
import { words } from '../../../input/vocabulary.ts';
import type { AnimaTactics, Model, Play, RuleId } from '../game.ts';
import { STATES, type StateName } from '../schemas/terms.ts';
import { combinedLevel, gainUnkept } from './kept-up.ts';
import { say } from './sentences.ts';

const levelPhrase = (model: Model, state: string, level: number) =>
  level > 0 ? say.hasState(model, titleOf(state), level) : say.stateEnds(model, titleOf(state));

export function setLevel(play: Play, model: Model, state: StateName, amount: number, rule: RuleId = state): void {
  setCounter(play, { model: model.id, counter: state, amount, rule, phrase: levelPhrase(model, state, amount) });
}

/** A state's counters are told of as its level. At a round's start it is the rule of states that takes one. */
export function stateStep(play: Play, model: Model, counter: string, level: number) {
  if (!STATES.some((state) => state === counter)) return undefined;
  const hasAged = play.action.type === 'start-round' && level === counterOf(model, counter) - 1;
  return { phrase: levelPhrase(model, counter, level), ...(hasAged && { rule: 'states' }) };
}

export function gainState(play: Play, model: Model, state: StateName, level: number): void {
  if (level === 0 || play.abilities.reportsImmunity(model, state)) return;
  const held = counterOf(model, state);
  play.table.abilities.survey.noteCounter(state);
  const amount = play.house.weigh('repeatedState', (way) => combinedLevel(way, [held, level]));
  const phrase = amount === held ? say.keepsLevel(model, titleOf(state), held) : levelPhrase(model, state, amount);
  setCounter(play, { model: model.id, counter: state, amount, rule: state, phrase });
}

export const stateVerb = wordsFor<AnimaTactics>().verb({
  about: {
    en: 'It gains a state for `level` rounds. The option `repeatedState` says what a second one does.',
    ru: 'Получатель получает состояние на `level` раундов. Что делает повторное, решает настройка `repeatedState`.',
  },
  fields: { state: words(STATES), level: part('amount') },
  example: { state: 'shield', level: 2 },
  touches: 'models',
  wouldAct: ({ state }, { play, model }) => !play.abilities.immunity(model, state),
  perform({ state, level: amount }, { play, reading, model }) {
    const level = play.abilities.count(reading, amount);
    if (!reading.lastsWhile) gainUnkept(play, model, state, level);
    gainState(play, play.table.model(model.id), state, level);
  },
  says: {
    en: ({ state, level }, say, who) => `${who} gains ${say.name(state)} at level ${say.count(level)}`,
    ru: ({ state, level }, say, who) => `${who} получает состояние ${say.name(state)} уровня ${say.count(level)}`,
  },
});
