import { archer, attack, borin, corvin, type Entries, ilsa, scene, strip } from './scenes.ts';

export const combatRules = {
  attack: {
    basis: 'core',
    title: { en: 'Attack', ru: 'Атака' },
    text: {
      en: "For 2 AP a model attacks an enemy that it touches or has in range. Its total is a d10 plus its Attack. Above the target's Defense that is a hit; below it, a miss.",
      ru: 'За 2 очка действия персонаж атакует противника, стоящего вплотную или в пределах дальности. Итог атаки — d10 плюс Атака. Итог выше Защиты цели означает попадание, ниже — промах.',
    },
    house: {
      en: 'The core rules are silent on equal totals. Here they miss.',
      ru: 'О равенстве базовые правила молчат. Здесь оно считается промахом.',
    },
    example: scene([ilsa(), borin()], attack, [6]),
  },
  damage: {
    basis: 'published',
    title: { en: 'Damage', ru: 'Повреждения' },
    text: {
      en: "Take the amount by which the attack total beat the defense total, add the attacker's Damage and take off the target's Armor. The target loses that much life, if it is more than 0. A model with no life left is removed.",
      ru: 'К разнице между итогом атаки и итогом защиты прибавляются Повреждения атакующего, затем вычитается Доспех цели. Если вышло больше 0, цель теряет столько очков жизни. Персонаж без очков жизни убирается со стола.',
    },
    house: { en: 'No penalty takes Armor below 0.', ru: 'Никакой штраф не опускает Доспех ниже 0.' },
    example: scene([ilsa(), borin()], attack, [8]),
  },
  'critical-hit': {
    basis: 'published',
    title: { en: 'Critical hit', ru: 'Критическое попадание' },
    text: {
      en: 'An attack die that shows 10 hits against any defense. If the total fell short, the margin counts as 0. However thick the Armor, the target loses at least 1 life.',
      ru: 'Десятка на кубике атаки попадает при любой защите. Если итога не хватило, разница считается равной 0. При любом Доспехе цель теряет не меньше 1 очка жизни.',
    },
    example: scene([ilsa(), borin()], attack, [10, 9], { 'Borin.reaction': { option: 'dodge' } }),
  },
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
  dodge: {
    basis: 'core',
    title: { en: 'Dodge', ru: 'Уклонение' },
    text: {
      en: 'The target of an attack, in melee or at range, may pay 1 AP to add a d10 to its Defense. It must say so before the attack die is rolled; the dodge die follows that die.',
      ru: 'Цель атаки, ближней или дистанционной, может за 1 очко действия прибавить d10 к своей Защите. Заявить об этом нужно до броска на атаку; кубик Уклонения бросается вторым.',
    },
    published: {
      en: 'A model reacts with whatever AP it holds, before its activation or after it.',
      ru: 'Персонаж реагирует за имеющиеся очки действия как до своей активации, так и после неё.',
    },
    example: scene([ilsa(), borin()], attack, [7, 5], { 'Borin.reaction': { option: 'dodge' } }),
  },
  counterattack: {
    basis: 'core',
    title: { en: 'Counterattack', ru: 'Контратака' },
    text: {
      en: 'Against a melee attack or a charge, the target may pay 3 AP for a counterattack. It starts as a dodge. If the attack then does no harm, leaving Armor out of the count, the defender may attack in return at -2. A hit stopped only by Armor allows no return blow.',
      ru: 'В ответ на ближнюю атаку или Нападение цель может за 3 очка действия объявить Контратаку. Сначала она действует как Уклонение. Если атака не причинила вреда даже без учёта Доспеха, защитник вправе ударить в ответ со штрафом -2. Попадание, которое остановил только Доспех, ответного удара не даёт.',
    },
    published: {
      en: 'The return blow is an attack like any other, open to a dodge or a counterattack.',
      ru: 'Ответный удар — обычная атака: на него можно ответить Уклонением или Контратакой.',
    },
    house: {
      en: 'The return blow costs nothing more. A critical hit always counts as harm. A counterattack that costs no AP cannot answer another counterattack.',
      ru: 'Ответный удар дополнительных очков не стоит. Критическое попадание всегда считается вредом. Бесплатной Контратакой нельзя ответить на другую Контратаку.',
    },
    example: scene([ilsa(), borin()], attack, [5, 4, 9], { 'Borin.reaction': { option: 'counterattack' } }),
  },
} satisfies Entries;
