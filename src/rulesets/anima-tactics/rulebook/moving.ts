import { attack, borin, charge, type Entries, go, ilsa, scene } from './scenes.ts';

const hidden = { state: { hidden: true } };

export const movingRules = {
  charge: {
    basis: 'core',
    title: { en: 'Charge', ru: 'Нападение' },
    text: {
      en: 'For 2 AP a model runs straight into contact with an enemy, no farther than its Run, and attacks it at +2. It cannot charge a model that it is already fighting. A charge is a move as well as an attack, so there is no second one in a round.',
      ru: 'За 2 очка действия персонаж по прямой подбегает вплотную к противнику, не дальше своего Бега, и атакует его с бонусом +2. На того, с кем он уже ведёт ближний бой, напасть нельзя. Нападение — это сразу и движение, и атака, поэтому второго за раунд не бывает.',
    },
    house: {
      en: "The charger heads for the target's center, unless the player names another point of contact. If that line is not legal, it takes the shortest legal line to any point of contact.",
      ru: 'Нападающий бежит к центру цели, если игрок не указал другую точку вплотную к ней. Если эта прямая недопустима, он бежит по кратчайшей допустимой прямой к любой точке вплотную к цели.',
    },
    example: scene([ilsa(), borin(7)], charge, [4]),
  },
  walk: {
    basis: 'core',
    title: { en: 'Walk', ru: 'Ходьба' },
    text: {
      en: 'Once a round, for 1 AP, a model moves as far as its Walk, turning as often as it likes.',
      ru: 'Раз в раунд за 1 очко действия персонаж проходит расстояние не больше своей Ходьбы, поворачивая сколько угодно.',
    },
    house: {
      en: 'A walk may end in contact with an enemy. That brings no free attack and no bonus.',
      ru: 'Ходьбу можно закончить вплотную к противнику. Ни бесплатной атаки, ни бонуса это не даёт.',
    },
    example: scene([ilsa()], {
      type: 'walk',
      actor: 'Ilsa',
      path: [
        { x: 10, y: 13 },
        { x: 13, y: 13 },
      ],
    }),
  },
  run: {
    basis: 'core',
    title: { en: 'Run', ru: 'Бег' },
    text: {
      en: 'Once a round, for 2 AP, a model moves as far as its Run in one straight line. Only impassable terrain bars the way.',
      ru: 'Раз в раунд за 2 очка действия персонаж пробегает по одной прямой расстояние не больше своего Бега. Путь преграждают только непроходимые элементы ландшафта.',
    },
    house: { en: 'Rough ground still counts double.', ru: 'Трудная местность по-прежнему считается вдвое.' },
    example: scene([ilsa()], go('run', 10)),
  },
  'one-move': {
    basis: 'house',
    title: { en: 'One move a round', ru: 'Одно движение за раунд' },
    text: {
      en: 'A model walks, runs or charges once in a round, whichever it picks. The core rules imply this when they bar a second charge for being a move. The other reading allows a walk besides one run or charge.',
      ru: 'За раунд персонаж выбирает что-то одно: Ходьбу, Бег или Нападение. Так можно понять базовые правила, где второе Нападение запрещено именно как движение. При другом прочтении к одному Бегу или Нападению добавляется Ходьба.',
    },
    example: scene([ilsa({ state: { moved: ['walk'] } })], go('run', 8)),
  },
  escape: {
    basis: 'core',
    title: { en: 'Escape', ru: 'Уход из боя' },
    text: {
      en: 'An engaged model stays where it is until it escapes. A try costs 1 AP and passes on 6 or more. The pass moves nothing, but lets the model walk, run or charge for the rest of the round. A model that is not engaged cannot try.',
      ru: 'Персонаж в ближнем бою стоит на месте, пока не уйдёт из боя. Попытка стоит 1 очко действия и удаётся на 6 и более. Сам успех никуда не перемещает, но до конца раунда разрешает Ходьбу, Бег и Нападение. Вне ближнего боя пытаться нельзя.',
    },
    house: { en: 'It may keep trying while it has AP.', ru: 'Попытки можно повторять, пока есть очки действия.' },
    example: scene([ilsa(), borin()], { type: 'escape', actor: 'Ilsa' }, [6]),
  },
  seek: {
    basis: 'core',
    title: { en: 'Seek', ru: 'Поиск' },
    text: {
      en: "A model has one Seek a round, for 1 AP, whatever comes of it. On 8 or more every hidden model in its control zone is revealed; the core rules make no exception for the seeker's friends.",
      ru: 'Персонажу положен один Поиск за раунд, чем бы он ни кончился; цена — 1 очко действия. На 8 и более обнаруживается каждый скрытый персонаж в его зоне контроля; исключения для союзников базовые правила не делают.',
    },
    house: {
      en: 'The zone is 8" unless the card gives another, and needs no sight. The seeker does not reveal itself.',
      ru: 'Зона контроля равна 8", если на карте не указано иное; видимость не нужна. Сам ищущий себя не обнаруживает.',
    },
    example: scene([ilsa(), borin(6, hidden)], { type: 'seek', actor: 'Ilsa' }, [8]),
  },
  hidden: {
    basis: 'house',
    title: { en: 'Hidden models', ru: 'Скрытые персонажи' },
    text: {
      en: 'No enemy can attack or charge a hidden model, or aim an effect at it. It stays on the table for both players to see, and still engages what it touches. Its own attack reveals it, as does any special that it uses on an enemy, named or in the area.',
      ru: 'Скрытого персонажа противник не может атаковать, напасть на него или выбрать целью эффекта. Он остаётся на столе на виду у игроков и связывает боем тех, к кому стоит вплотную. Его обнаруживает собственная атака, а также любая способность, применённая к противнику, названному целью или попавшему в её площадь.',
    },
    example: scene([ilsa(), borin(0, hidden)], attack),
  },
} satisfies Entries;
