import { numberOption } from '../../../engine/rulebook/house-options.ts';
import { whole } from '../../../input/vocabulary.ts';
import { archer, attack, borin, corvin, type Entries, scene, strip } from '../rulebook/scenes.ts';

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
  cover: {
    basis: 'house',
    title: { en: 'Cover', ru: 'Укрытие' },
    text: {
      en: 'Of the terrain between shooter and target only the best piece counts: light cover takes 1 off the attack, and heavy cover 2. The shooter ignores a piece within 1" of its own base, if all of the line of fire inside that piece is within 3" of the base.',
      ru: 'Из элементов ландшафта между стрелком и целью учитывается только лучший: лёгкое укрытие отнимает от атаки 1, серьёзное — 2. Элемент в пределах 1" от своей базы стрелок не учитывает, если вся линия огня внутри этого элемента лежит не дальше 3" от базы.',
    },
    example: scene({ models: [archer(), borin(8)], terrain: strip('hedge', { cover: 'light' }) }, attack, [6]),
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

export const shootingOptions = {
  lightCover: numberOption('cover', 1, whole(0, 100)),
  heavyCover: numberOption('cover', 2, whole(0, 100)),
};
