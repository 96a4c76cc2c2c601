import { apPaidBy, legality, limit } from '../../../engine/faq/gauges.ts';
import { andThen } from '../../../engine/faq/staging.ts';
import { borin, go, ilsa, type Questions, scene, strip } from '../rulebook/scenes.ts';

const DOGLEG = {
  actor: 'Ilsa',
  path: [
    { x: 10, y: 13 },
    { x: 13, y: 13 },
  ],
};

export const movementFaq: Questions = {
  'walk-cost': {
    rules: ['walk'],
    en: ['How many AP does a walk cost?', 'What does it cost to move?'],
    ru: ['Сколько ОД стоит ходьба?', 'Сколько стоит походить?'],
    scene: scene([ilsa()], go('walk', 6)),
    read: apPaidBy('Ilsa'),
    unit: 'ap',
  },
  'run-cost': {
    rules: ['run'],
    en: ['How many AP does a run cost?', 'What does it cost to run?'],
    ru: ['Сколько ОД стоит бег?', 'Сколько стоит побежать?'],
    scene: scene([ilsa()], go('run', 10)),
    read: apPaidBy('Ilsa'),
    unit: 'ap',
  },
  'turn-while-walking': {
    rules: ['walk'],
    en: ['May a model change direction during a walk?', 'Can I walk in a zigzag or round a corner?'],
    ru: ['Можно ли менять направление при ходьбе?', 'Можно ли идти зигзагом?'],
    scene: scene([ilsa()], { type: 'walk', ...DOGLEG }),
    read: legality,
  },
  'turn-while-running': {
    rules: ['run'],
    en: ['May a model change direction during a run?', 'Can I turn while running?'],
    ru: ['Можно ли менять направление при беге?', 'Можно ли бежать зигзагом?'],
    scene: scene([ilsa()], { type: 'run', ...DOGLEG }),
    read: legality,
  },
  'walk-twice': {
    rules: ['walk', 'one-move'],
    en: ['May a model walk twice in a round?', 'Can I move twice?', 'Can I split my move before and after an attack?'],
    ru: [
      'Можно ли дважды за раунд идти шагом?',
      'Можно ли походить два раза?',
      'Можно ли разделить ходьбу на две части?',
    ],
    scene: andThen(scene([ilsa()], go('walk', 2)), go('walk', 4)),
    read: legality,
  },
  'walk-and-run': {
    rules: ['one-move', 'walk', 'run'],
    en: ['May a model both walk and run in one round?', 'Can I run after walking?'],
    ru: ['Можно ли за один раунд и идти, и бежать?', 'Можно ли побежать после ходьбы?'],
    scene: andThen(scene([ilsa()], go('walk', 6)), go('run', 16)),
    read: legality,
  },
  'run-through-terrain': {
    rules: ['run'],
    en: ['May a model run through rough terrain?', 'Can I run through a forest or difficult ground?'],
    ru: ['Можно ли бежать через трудную местность?', 'Можно ли пробежать через лес?'],
    scene: scene({ models: [ilsa()], terrain: strip('marsh', { movement: 'rough' }) }, go('run', 7)),
    read: legality,
  },
  'walk-into-contact': {
    rules: ['walk', 'engagement'],
    part: 'house',
    en: ['May a model walk into contact with an enemy without charging?', 'Can I engage by walking?'],
    ru: ['Можно ли подойти к противнику вплотную шагом, без нападения?', 'Можно ли войти в ближний бой ходьбой?'],
    scene: scene([ilsa(), borin(4)], go('walk', 4)),
    read: legality,
  },
  'free-move-distance': {
    rules: ['free-move'],
    en: ['With the option for it on, how far is a free move?', 'How far can I go with free movement?'],
    ru: ['Какова длина свободного шага, если он включён?', 'На сколько можно сдвинуться свободным движением?'],
    scene: scene(
      { models: [ilsa()], options: { freeMove: true } },
      { type: 'free-move', actor: 'Ilsa', to: { x: 13, y: 10 } },
    ),
    read: limit,
    unit: 'inches',
  },
  'fly-over-enemies': {
    rules: ['flight'],
    en: ['May a model with Flight move over an enemy?', 'Can I fly over models and terrain?'],
    ru: ['Может ли модель с Полётом перелететь через противника?', 'Можно ли лететь над моделями и ландшафтом?'],
    scene: scene([ilsa({ abilities: ['Flight'] }), borin(2)], go('walk', 6)),
    read: legality,
  },
  'fly-out-of-melee': {
    rules: ['flight', 'escape'],
    part: 'house',
    en: ['May a model with Flight leave a melee without an Escape?', 'Can a flier just fly out of combat?'],
    ru: ['Может ли модель с Полётом покинуть бой без броска на уход?', 'Можно ли просто улететь из рукопашной?'],
    scene: scene([ilsa({ abilities: ['Flight'] }), borin()], go('walk', -4)),
    read: legality,
  },
  'flying-altitude': {
    rules: ['flight'],
    en: [
      'How high does a model fly, and who can reach it there?',
      'Can I attack a flying model at altitude?',
      'What happens when a flier crashes?',
    ],
    ru: ['На какой высоте летит модель и кто может её там достать?', 'Можно ли атаковать летуна в воздухе?'],
    atTheTable: {
      en: 'Its fliers land after every move. If you play with altitude, settle it at the table and send the distance in `measured`.',
      ru: 'Его летуны приземляются после каждого перемещения. Если вы играете с высотой, решите это за столом и заявите дистанцию как замер.',
    },
  },
};
