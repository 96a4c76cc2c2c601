import type { Faq } from './question.ts';

export const notAdjudicated: Faq = {
  falling: {
    rules: [],
    en: [
      'What happens when a model falls?',
      'How much damage does a fall do?',
      'Can I push a model off a ledge?',
      'Is there falling damage?',
    ],
    ru: [
      'Что происходит при падении модели с высоты?',
      'Какой урон от падения?',
      'Можно ли столкнуть модель с уступа?',
    ],
    atTheTable: {
      en: 'Its table is flat. Agree before the game on what a fall does, and apply that with an `effect` action.',
      ru: 'Его стол плоский. Договоритесь до игры, чем грозит падение, и заявите это как эффект.',
    },
  },
  climbing: {
    rules: ['movement'],
    en: ['May a model climb or jump?', 'Can I climb a ladder or onto a roof?', 'Can I jump over a gap?'],
    ru: [
      'Может ли модель карабкаться или прыгать?',
      'Можно ли залезть на крышу по лестнице?',
      'Можно ли перепрыгнуть пропасть?',
    ],
    atTheTable: {
      en: 'Its table is flat. Agree on what each piece costs to cross, and mark it as rough or impassable.',
      ru: 'Его стол плоский. Договоритесь, чего стоит пересечь каждый элемент, и отметьте его как трудный или непроходимый.',
    },
  },
  facing: {
    rules: ['sight'],
    en: [
      'Does it matter which way a model faces?',
      'Is there a bonus for attacking from behind?',
      'Do models have a front arc?',
      'Is there flanking?',
    ],
    ru: ['Важно ли, куда повёрнута модель?', 'Есть ли бонус за удар в спину?', 'Есть ли у модели сектор обзора?'],
    atTheTable: {
      en: 'Its models see and strike all round. If your rulebook has facing, judge it on the table and send any bonus in `modifiers`.',
      ru: 'Его модели видят и бьют во все стороны. Если в вашей книге правил важен разворот, определите его на столе и заявите бонус как модификатор.',
    },
  },
  heights: {
    rules: ['sight', 'measuring'],
    en: [
      'How does height affect range, sight and attacks?',
      'Is there a bonus for high ground?',
      'Can I shoot over a wall from a hill or an upper floor?',
      'Do I measure vertical distance?',
      'Do I get a bonus for shooting from a roof?',
    ],
    ru: [
      'Как высота влияет на дальность, обзор и атаки?',
      'Есть ли бонус за возвышенность?',
      'Можно ли стрелять с холма или верхнего этажа поверх стены?',
    ],
    atTheTable: {
      en: 'Its table is flat. Measure and look on the real table, send what you find in `measured`, and any agreed bonus in `modifiers`.',
      ru: 'Его стол плоский. Измерьте и посмотрите на настоящем столе, заявите результат как замер, а оговорённый бонус — как модификатор.',
    },
  },
  'true-line-of-sight': {
    rules: ['sight'],
    en: [
      'Can a model be seen by a weapon, wing or banner that sticks out?',
      "Do we use true line of sight from the model's eye view?",
      "Does a miniature's pose matter?",
    ],
    ru: [
      'Видна ли модель по торчащему оружию, крылу или знамени?',
      'Определяют ли видимость с уровня глаз миниатюры?',
      'Важна ли поза миниатюры?',
    ],
    atTheTable: {
      en: 'It knows bases, not miniatures. Look from the model on the real table, and send `sight` and `cover` in `measured`.',
      ru: 'Он знает базы, а не миниатюры. Посмотрите от модели на настоящем столе и заявите видимость и укрытие как замер.',
    },
  },
  'pre-measuring': {
    rules: ['measuring'],
    en: [
      'May a player measure before declaring an action?',
      'Is pre-measuring allowed?',
      'Can I premeasure?',
      'Can I measure before I shoot?',
    ],
    ru: ['Можно ли измерять расстояние до объявления действия?', 'Разрешён ли премер?', 'Можно ли мерить заранее?'],
    atTheTable: {
      en: 'It measures whenever it is asked. Agree before the game, or ask the organizer.',
      ru: 'Он измеряет всякий раз, когда его просят. Договоритесь до игры или спросите организатора.',
    },
  },
  'cocked-dice': {
    rules: [],
    en: [
      'Is a cocked die rolled again?',
      'What if a die falls off the table?',
      'The dice landed crooked, do I reroll?',
    ],
    ru: [
      'Перебрасывают ли кубик, вставший на ребро?',
      'Что делать, если кубик упал со стола?',
      'Кубик лёг криво, перебрасывать?',
    ],
    atTheTable: {
      en: 'Agree before the game; most players roll again any die that is not flat on the table. Or let Umpire roll.',
      ru: 'Договоритесь до игры; обычно перебрасывают любой кубик, не лёгший ровно на стол. Или доверьте броски Umpire.',
    },
  },
  'taking-back': {
    rules: [],
    en: ['May a player take a move back?', 'Can I undo my action?', 'I forgot to use an ability, can I go back?'],
    ru: ['Можно ли взять ход назад?', 'Можно ли переходить?', 'Я забыл применить способность, можно ли вернуться?'],
    atTheTable: {
      en: 'That is for the opponent to allow. In a stored game, ask for a takeback, which the other side accepts or refuses.',
      ru: 'Это решает соперник. В сохранённой партии запросите возврат хода: другая сторона примет его или отклонит.',
    },
  },
  'terrain-kinds': {
    rules: ['cover', 'movement'],
    en: [
      'What does a given piece of terrain count as?',
      'Is a forest light or heavy cover?',
      'Is water difficult ground?',
      'How much terrain do we put on the table?',
    ],
    ru: [
      'Чем считается тот или иной элемент ландшафта?',
      'Лес — это лёгкое или серьёзное укрытие?',
      'Сколько террейна ставить на стол?',
    ],
    atTheTable: {
      en: 'Before the game, agree for each piece on its cover, whether it blocks sight, and whether it is rough or impassable.',
      ru: 'До игры договоритесь о каждом элементе: какое укрытие он даёт, закрывает ли обзор, трудный ли он или непроходимый.',
    },
  },
  'table-edges': {
    rules: ['deployment'],
    en: [
      'Who chooses the table edge, and who lays the terrain and objectives?',
      'Who picks deployment sides?',
      'How big is the table?',
    ],
    ru: [
      'Кто выбирает край стола и кто расставляет ландшафт и цели сценария?',
      'Кто выбирает сторону стола?',
      'Какого размера стол?',
    ],
    atTheTable: {
      en: 'It takes the table, terrain and zones as the board gives them. Follow your scenario, or roll for it.',
      ru: 'Стол, ландшафт и зоны он принимает такими, какими они заданы. Следуйте своему сценарию или бросьте кубик.',
    },
  },
  buildings: {
    rules: ['movement'],
    en: ['May a model enter a building?', 'Can I open a door?', 'Can I shoot through a window?'],
    ru: ['Может ли модель войти в здание?', 'Можно ли открыть дверь?', 'Можно ли стрелять через окно?'],
    atTheTable: {
      en: 'It knows no doors, windows or floors. Agree on them, and give it the walls as separate pieces with gaps between.',
      ru: 'Он не знает дверей, окон и этажей. Договоритесь о них и задайте стены отдельными элементами с проёмами.',
    },
  },
  'destroying-terrain': {
    rules: ['targeting'],
    en: ['May a model attack terrain?', 'Can I destroy a wall or a barricade?'],
    ru: ['Можно ли атаковать элементы ландшафта?', 'Можно ли разрушить стену или баррикаду?'],
    atTheTable: {
      en: 'Its terrain has no stats. If your scenario lets a piece be destroyed, settle that at the table and take it off the board.',
      ru: 'У его ландшафта нет характеристик. Если сценарий позволяет разрушить элемент, решите это за столом и уберите его.',
    },
  },
  proxies: {
    rules: [],
    en: [
      'May a player use a stand-in or an unpainted miniature?',
      'Are proxies allowed?',
      'Can I use a different base size?',
    ],
    ru: [
      'Можно ли играть заменой или непокрашенной миниатюрой?',
      'Разрешены ли прокси?',
      'Можно ли поставить модель на другую базу?',
    ],
    atTheTable: {
      en: 'Ask your opponent or the organizer. Umpire takes the stats and the base that it is sent.',
      ru: 'Спросите соперника или организатора. Umpire принимает те характеристики и ту базу, которые ему передали.',
    },
  },
  'open-information': {
    rules: [],
    en: ["May a player look at the opponent's cards and list?", 'Is my army list secret?'],
    ru: ['Можно ли смотреть карты и ростер соперника?', 'Можно ли скрывать свой ростер?'],
    atTheTable: {
      en: 'Both sides see its whole board. Agree before the game on anything that is to be secret, and keep that on paper.',
      ru: 'Его стол целиком виден обеим сторонам. Договоритесь до игры, что остаётся тайной, и записывайте это на бумаге.',
    },
  },
  'bumped-models': {
    rules: ['declared'],
    en: [
      'What happens when a model is knocked out of place, or will not stand where it should?',
      'I bumped a miniature, where does it go?',
      'What about a wobbly model?',
    ],
    ru: ['Что делать, если модель случайно сдвинули или она не стоит на месте?', 'Я задел миниатюру, куда её вернуть?'],
    atTheTable: {
      en: "Put it where both players agree that it stood. A stored game's diagram shows its last recorded place.",
      ru: 'Поставьте её туда, где она стояла по мнению обоих игроков. Схема сохранённой партии покажет её последнее записанное место.',
    },
  },
};
