import { attack, type Entries, guard, raider, scene, shot } from './scenes.ts';

const panicked = guard({ state: { morale: 'panic' } });

export const psyche = {
  panic: {
    basis: 'core',
    title: { en: 'Panic', ru: 'Паника' },
    text: {
      en: 'Panic takes 2 from AS and PS, and adds 2 to DF, which makes the model easier to hit. It does not stack, and a model never has both Panic and Resolve.',
      ru: 'Паника отнимает по 2 от AS и PS и добавляет 2 к DF, так что в модель легче попасть. Жетоны Паники не складываются и не сочетаются с Уверенностью.',
    },
    example: scene([panicked, raider()], attack, [9]),
  },
  rally: {
    basis: 'core',
    title: { en: 'Rally', ru: 'Сброс Паники' },
    text: {
      en: 'For 1 AP a model tests its own PS to calm itself or a panicked friend up to 8" away. Success swaps that model\'s Panic for Resolve.',
      ru: 'За одно очко действия модель проходит тест своей PS, чтобы успокоить себя или паникующего союзника в пределах 8". При успехе Паника сменяется Уверенностью.',
    },
    example: scene([panicked], { type: 'rally', actor: 'guard' }, [10]),
  },
  resolve: {
    basis: 'core',
    title: { en: 'Resolve', ru: 'Уверенность' },
    text: {
      en: 'Resolve keeps Panic off a model. The source never takes it away, so it stays for the game unless the option ends it with the round.',
      ru: 'Уверенность защищает модель от Паники. Источник не говорит, когда она пропадает, поэтому она остаётся до конца игры, если настройка не снимает её в конце раунда.',
    },
    example: scene([guard({ state: { morale: 'resolve' } })], {
      type: 'effect',
      target: 'guard',
      effects: [{ type: 'panic' }],
    }),
  },
  'offensive-psychogenics': {
    basis: 'core',
    title: { en: 'Offensive psychogenics', ru: 'Атакующая психогеника' },
    text: {
      en: 'A psychogenic attack follows the usual rules for its kind. Like any weapon it may force a model that it hits to test PS or another stat, with effects on a failure.',
      ru: 'Психогенная атака разыгрывается так же, как обычная того же типа. Как и любое оружие, при попадании она может заставить цель пройти тест PS или другой характеристики, с эффектами за провал.',
    },
    house: {
      en: 'An attack with no PW calls for no save and never wounds, not even on a 1.',
      ru: 'Атака без PW не требует спасброска и не ранит даже на единице.',
    },
    example: shot(
      { id: 'dread', as: 7, rn: 8, psychogenic: true, test: { stat: 'ps', onFail: [{ type: 'panic' }] } },
      3,
      [11, 13],
    ),
  },
  augmentation: {
    basis: 'core',
    title: { en: 'Augmentation', ru: 'Аугментация' },
    text: {
      en: 'For 1 AP a model rolls against the TN of a power, and on a success applies it to itself or to a model in its range. A second AP buys +2 to the TN. A die that reaches its MAL brings its mishap down on the user.',
      ru: 'За одно очко действия модель бросает d20 против TN психогеники и при успехе применяет её к себе или к модели в пределах дальности. Второе очко даёт +2 к TN. Если кубик достигает MAL, последствия неисправности получает сама модель.',
    },
    house: {
      en: 'A power that malfunctions never works as well.',
      ru: 'При неисправности психогеника не срабатывает.',
    },
    example: scene(
      [
        guard({
          powers: [{ id: 'fury', tn: 12, effects: [{ type: 'modifier', stat: 'as', value: 3, lasts: 'round' }] }],
        }),
      ],
      { type: 'augment', actor: 'guard', power: 'fury', focus: true },
      [14],
    ),
  },
} satisfies Entries;
