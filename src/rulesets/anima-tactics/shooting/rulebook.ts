import { archer, attack, borin, corvin, type Entries, scene } from '../rulebook/scenes.ts';

export const shootingRules = {
  ranged: {
    basis: 'published',
    title: { en: 'Ranged attack', ru: 'Дистанционная атака' },
    text: {
      en: 'An attack on a model that is not in contact is a shot. An engaged model cannot shoot.',
      ru: 'Атака по цели, которая не стоит вплотную, считается дистанционной. Персонаж в ближнем бою так атаковать не может.',
    },
    house: {
      en: 'A shot needs a line of sight. A model that has escaped but still touches an enemy cannot shoot either.',
      ru: 'Для дистанционной атаки нужна линия видимости. Персонаж, который ушёл из боя, но всё ещё стоит вплотную к противнику, тоже не стреляет.',
    },
    example: scene([archer(), borin(8), corvin(-2)], attack),
  },
  'shooting-into-melee': {
    basis: 'house',
    title: { en: 'Shooting into melee', ru: 'Стрельба в ближний бой' },
    text: {
      en: "A shot is at -1 if the target touches any of the shooter's friends, however many.",
      ru: 'Дистанционная атака получает -1, если вплотную к цели стоят союзники стрелка, сколько бы их ни было.',
    },
    example: scene([archer(), borin(8), corvin(9, { side: 'red' })], attack, [6]),
  },
} satisfies Entries;
