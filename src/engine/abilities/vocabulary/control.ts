/** The verbs that hold other effects. */

import { optional, whole } from '../../../input/vocabulary.ts';
import type { Game } from '../../game.ts';
import { onceARequest } from '../../play/once-a-request.ts';
import type { Play } from '../../play/play.ts';
import { task } from '../../play/task.ts';
import { COST } from '../../play/work.ts';
import type { Option } from '../language/definition.ts';
import { optionalPart, part } from '../language/parts.ts';
import { wordsFor } from '../language/vocabulary.ts';
import { cite, titleFor } from '../reading/ability.ts';
import { effectsOn, effectTasks, wouldAct } from '../running/effects.ts';
import { countOf, holds } from '../running/evaluate.ts';
import type { Reading } from '../running/scene.ts';
import { say } from '../sentences.ts';

const { verb } = wordsFor<Game>();

const impersonal = { isImpersonal: true, touches: 'models' } as const;
/** With one recipient, the nested effects name it themselves. */
const isOne = (effect: object) => !('to' in effect) || typeof effect.to === 'string';
const heal = [{ type: 'heal', amount: 1 }];
const asksForFace = onceARequest((effect: object) => JSON.stringify(effect).includes('"rolled"'));

interface Choosing {
  reading: Reading;
  options: readonly Option[];
  times: number;
}

/** Each option is done before the next is chosen, and none is chosen twice. */
function chooseAmong(play: Play, { reading, options, times }: Choosing): void {
  const { id: kind, rule, title } = reading.ability;
  const [first, ...others] = (times > 0 ? options : [])
    .filter((option) => option.do.length === 0 || wouldAct(play, reading, option.do))
    .map(({ id, name = id, do: list }) => ({ id, phrase: titleFor(name), list }));
  if (!first) return;
  const model = play.table.model(reading.self);
  const isForAnother = reading.it !== reading.self && reading.it !== reading.subject;
  const phrase = isForAnother
    ? say.whichOptionFor(model, title, play.table.model(reading.it))
    : say.whichOption(model, title);
  const question = { kind: `${kind}-option`, rule, model, exact: true, phrase };
  const { id, list } = play.choose({ ...question, options: [first, ...others] });
  play.queue(effectTasks(reading, list));
  if (times > 1)
    play.queue([task(chooseAmong, { reading, options: options.filter((each) => each.id !== id), times: times - 1 })]);
}

export const control = {
  if: verb({
    about: {
      en: 'One list of effects or the other, by a condition.',
      ru: 'Один из двух списков эффектов, по условию.',
    },
    fields: { if: part('condition'), do: part('effects'), else: optionalPart('effects') },
    example: { if: { engaged: true }, do: heal },
    ...impersonal,
    wouldAct: (effect, { play, reading }) =>
      wouldAct(play, reading, (holds(play, reading, effect.if) ? effect.do : effect.else) ?? []),
    perform: (effect, { play, reading }) =>
      play.queue(effectTasks(reading, holds(play, reading, effect.if) ? effect.do : effect.else)),
    says: {
      en: (effect, say) =>
        `if ${say.condition(effect.if)}, ${say.nested(effect.do)}${effect.else ? `, and otherwise ${say.nested(effect.else)}` : ''}`,
      ru: (effect, say) =>
        `если ${say.condition(effect.if)}, то ${say.nested(effect.do)}${effect.else ? `, а иначе ${say.nested(effect.else)}` : ''}`,
    },
  }),
  each: verb({
    about: {
      en: 'All the effects for one recipient, then for the next. In them the recipient is `it`, and `to` may be left out.',
      ru: 'Все эффекты для одного получателя, затем для следующего. В них получатель — `it`, а `to` можно опустить.',
    },
    fields: { do: part('effects') },
    example: { do: heal },
    touches: 'models',
    reachesReserves: true,
    perform: (effect, { play, reading }) => play.queue(effectTasks(reading, effect.do)),
    says: {
      en: (effect, say, who) =>
        isOne(effect) ? say.nested(effect.do) : `for ${who} in turn: ${say.nested(effect.do)}`,
      ru: (effect, say, who) =>
        isOne(effect) ? say.nested(effect.do) : `по очереди берётся ${who}: ${say.nested(effect.do)}`,
    },
  }),
  repeat: verb({
    about: {
      en: 'The effects a number of times, which is worked out once, at the start.',
      ru: 'Эффекты повторяются; число раз вычисляется однажды, в начале.',
    },
    fields: { times: part('amount'), do: part('effects') },
    example: { times: 2, do: heal },
    ...impersonal,
    perform({ times, do: list }, { play, reading }) {
      const length = countOf(play, reading, times);
      play.table.work.spend(length * COST.face);
      play.queue(Array.from({ length }, () => effectsOn(reading, list)));
    },
    says: {
      en: ({ times, do: list }, say) => `${say.words.times(say.said(times))}, ${say.nested(list)}`,
      ru: ({ times, do: list }, say) =>
        `${say.words.times(say.said(times))} повторяется следующее: ${say.nested(list)}`,
    },
  }),
  later: verb({
    about: {
      en: 'The effects wait until the rest of the action is done.',
      ru: 'Эффекты ждут, пока не закончится всё остальное в действии.',
    },
    fields: { do: part('effects') },
    example: { do: heal },
    ...impersonal,
    isDelayed: true,
    perform(effect, { play, reading }) {
      const amount = reading.occasion ? play.abilities.impending.amount : reading.amount;
      play.defer(effectsOn({ ...reading, amount, occasion: undefined }, effect.do));
    },
    says: {
      en: (effect, say) => `once the action is done, ${say.nested(effect.do)}`,
      ru: (effect, say) => `по завершении действия ${say.nested(effect.do)}`,
    },
  }),
  choose: verb({
    about: {
      en: 'The bearer chooses one option, among those that would do something or list nothing. The first is the default.',
      ru: 'Владелец выбирает один вариант из тех, что сделали бы хоть что-то или вовсе пусты. По умолчанию — первый.',
    },
    fields: { options: part('options'), times: optionalPart('amount', 'How many different options; 1 by default.') },
    example: {
      options: [
        { id: 'rest', do: heal },
        { id: 'hurry', do: [{ type: 'ap', amount: 1 }] },
      ],
    },
    ...impersonal,
    perform: ({ options, times = 1 }, { play, reading }) =>
      chooseAmong(play, { reading, options, times: countOf(play, reading, times) }),
    says: {
      en: ({ options, times }, say, who) =>
        `${who} chooses ${times === undefined ? 'one' : `different options, as many as ${say.count(times)}`}: ${options.map((option) => `(${say.own(option.name ?? option.id)}) ${say.nested(option.do)}`).join(', or ')}`,
      ru: ({ options, times }, say, who) =>
        `${who} выбирает ${times === undefined ? 'одно' : `разные варианты, числом ${say.count(times)}`}: ${options.map((option) => `(${say.own(option.name ?? option.id)}) ${say.nested(option.do)}`).join(' или ')}`,
    },
  }),
  roll: verb({
    about: {
      en: "The bearer rolls the game's die, with no modifiers. In the effects, the face is `rolled`.",
      ru: 'Владелец бросает кубик игры без модификаторов. В эффектах выпавшее значение — `rolled`.',
    },
    fields: {
      from: optional(whole(1, 20, 'The lowest face for `do`; 1 by default.')),
      do: part('effects'),
      else: optionalPart('effects'),
    },
    example: { from: 8, do: [{ type: 'heal', amount: 'rolled' }] },
    ...impersonal,
    gives: ['rolled'],
    perform(effect, { play, reading, model }) {
      const { from = 1 } = effect;
      const { ability } = reading;
      const [die = 0] = play.ruleset.dice;
      const readsFace = asksForFace(effect);
      const roll = { purpose: ability.rule, ...cite(ability), die, model: model.id };
      const classOf = (face: number) => (readsFace ? face : Number(face >= from));
      const face = play.rollOne({
        ...roll,
        side: model.side,
        phrase: say.mustRollFor(model, die, ability.title, from),
        classOf,
      });
      const phrase = (face >= from ? say.rollsFor : say.rollsTooLow)(model, face, ability.title, from);
      play.log({ type: 'roll', ...roll, phrase, faces: [face] });
      if (face < from && reading.isAction && !effect.else)
        play.announce(ability.rule, say.failsRoll(model, ability.title));
      play.queue(
        effectTasks(readsFace ? { ...reading, rolled: face } : reading, face >= from ? effect.do : effect.else),
      );
    },
    says: {
      en: ({ from = 1, ...effect }, say, who) =>
        `${who} rolls a die, and ${from > 1 ? `on ${from} or more ` : ''}${say.nested(effect.do)}${effect.else ? `, but on less ${say.nested(effect.else)}` : ''}`,
      ru: ({ from = 1, ...effect }, say, who) =>
        `${who} бросает кубик, и ${from > 1 ? `при результате ${from} и больше ` : ''}${say.nested(effect.do)}${effect.else ? `, а при меньшем ${say.nested(effect.else)}` : ''}`,
    },
  }),
};
