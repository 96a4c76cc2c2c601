import { type Entries, guard, scene, shot } from '../rulebook/scenes.ts';

export const powerRules = {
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
