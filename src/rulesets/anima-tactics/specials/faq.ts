import {
  apPaidBy,
  distance,
  harmTo,
  isDone,
  legality,
  modifier,
  no,
  occurrences,
  sum,
} from '../../../engine/faq/gauges.ts';
import { andThen } from '../../../engine/faq/staging.ts';
import { ATTACK, DODGES, HIDDEN, maren } from '../rulebook/faq-props.ts';
import {
  attack,
  borin,
  cardAttack,
  corvin,
  ilsa,
  type Questions,
  scene,
  startRound,
  strip,
  withSpecial,
} from '../rulebook/scenes.ts';
import { FLASH, use } from './rulebook.ts';

const FOCUS = withSpecial({
  name: 'Focus',
  kind: 'effect',
  ap: 1,
  effects: [{ type: 'modifier', stat: 'attack', value: 1, lasts: 'round' }],
});
const WARD = withSpecial({
  name: 'Ward',
  kind: 'effect',
  ap: 2,
  upkeep: 1,
  effects: [{ type: 'state', state: 'shield', level: 3 }],
});
const EMBERS = withSpecial({ name: 'Ember Rain', kind: 'ranged', ap: 3, range: 12, area: 2 });
const RAM = withSpecial({ name: 'Ram', kind: 'attack', ap: 3, onDamage: [{ type: 'throw' }] });

export const specialFaq: Questions = {
  'special-cost': {
    rules: ['specials'],
    part: 'house',
    en: [
      'How many AP in all does a special attack of 3 AP cost?',
      'Do I pay for the basic attack on top of an ability?',
    ],
    ru: ['Сколько всего ОД стоит особая атака за 3 ОД?', 'Нужно ли платить за обычную атаку сверх способности?'],
    scene: scene([ilsa(withSpecial({ name: 'Heavy Blow', kind: 'attack', ap: 3, damage: 4 })), borin()], cardAttack),
    read: apPaidBy('Ilsa'),
    unit: 'ap',
  },
  'dodge-each-attack': {
    rules: ['specials', 'dodge', 'attack'],
    part: 'house',
    en: [
      'Does one dodge cover both attacks of a special that attacks twice?',
      'Does a single dodge work against consecutive attacks?',
    ],
    ru: [
      'Защищает ли одно уклонение от обеих атак способности с двумя атаками?',
      'Хватает ли одного уклонения на серию ударов?',
    ],
    scene: scene(
      [ilsa(withSpecial({ name: 'Flurry', kind: 'attack', ap: 3, attacks: 2 })), borin()],
      cardAttack,
      [6, 5, 6],
      DODGES,
    ),
    read: no(harmTo('Borin')),
  },
  'effect-without-sight': {
    rules: ['specials', 'sight'],
    part: 'house',
    en: ['May an effect be used on an enemy that its user cannot see?', 'Can I cast a spell without line of sight?'],
    ru: ['Можно ли применить эффект к противнику, которого не видно?', 'Можно ли колдовать без линии видимости?'],
    scene: scene(
      { models: [ilsa(FLASH), borin(6)], terrain: strip('tower', { blocksSight: true }) },
      { ...use, target: 'Borin' },
    ),
    read: legality,
  },
  'effect-engaged': {
    rules: ['specials', 'engagement'],
    part: 'silence',
    en: ['May an engaged model use a special that is an effect alone?', 'Can I cast a spell in close combat?'],
    ru: [
      'Можно ли в ближнем бою применить способность, состоящую только из эффекта?',
      'Можно ли колдовать в рукопашной?',
    ],
    scene: scene([ilsa(FLASH), borin()], { ...use, target: 'Borin' }),
    read: legality,
  },
  'resist-on-a-tie': {
    rules: ['resist'],
    part: 'house',
    en: [
      "Does a model resist when its die plus Resistance equals the card's number?",
      'Do I pass a resistance check on a tie?',
    ],
    ru: [
      'Удаётся ли сопротивление, если кубик с Сопротивлением равен числу на карте?',
      'Проходит ли проверка сопротивления при равенстве?',
    ],
    scene: scene([ilsa(FLASH), borin(5)], { ...use, target: 'Borin' }, [6]),
    read: occurrences({ purpose: 'resist', outcome: 'pass' }),
  },
  'same-special-stacks': {
    rules: ['effects', 'specials'],
    en: ["Does the same special's bonus, given twice to one model, add up?", 'Do buffs with the same name stack?'],
    ru: ['Складывается ли бонус одной и той же способности, дважды данный модели?', 'Суммируются ли одинаковые баффы?'],
    scene: andThen(andThen(scene([ilsa(FOCUS), borin()], use), use), attack),
    baseline: {
      differs: { en: 'with one use', ru: 'при одном применении' },
      scene: andThen(scene([ilsa(FOCUS), borin()], use), attack),
    },
    read: sum(ATTACK),
  },
  'area-hits-friends': {
    rules: ['area'],
    part: 'house',
    en: ['Does an area attack hit friends, unless its card says otherwise?', 'Does my AoE hurt my own models?'],
    ru: ['Задевает ли атака по площади союзников, если на карте не сказано иное?', 'Бьёт ли площадная атака по своим?'],
    scene: scene([ilsa(EMBERS), borin(8), maren(19, 12)], cardAttack),
    read: harmTo('Maren'),
  },
  'area-after-a-miss': {
    rules: ['area'],
    en: [
      'Does a ranged area attack that misses its target still reach those around it?',
      'Does my fireball explode if I miss?',
    ],
    ru: [
      'Задевает ли соседей дистанционная атака по площади, не попавшая в цель?',
      'Срабатывает ли площадь при промахе?',
    ],
    scene: scene([ilsa(EMBERS), borin(8, { stats: { defense: 14 } }), corvin(10)], cardAttack),
    read: harmTo('Corvin'),
  },
  'area-through-wall': {
    rules: ['sight', 'area'],
    en: ['Does an area attack hit a model on the other side of a solid wall?', 'Does an explosion go through walls?'],
    ru: ['Задевает ли атака по площади модель по другую сторону глухой стены?', 'Проходит ли взрыв сквозь стену?'],
    scene: scene(
      {
        models: [ilsa(EMBERS), borin(1.5), corvin(4.5)],
        terrain: strip('wall', { blocksSight: true, movement: 'impassable' }),
      },
      cardAttack,
    ),
    read: harmTo('Corvin'),
  },
  'area-hits-hidden': {
    rules: ['area', 'hidden'],
    part: 'house',
    en: ['Does an area attack hit a hidden model?', 'Can I hit a hidden model with an AoE?'],
    ru: ['Задевает ли атака по площади скрытого персонажа?', 'Можно ли достать скрытого площадной атакой?'],
    scene: scene([ilsa(EMBERS), borin(8), corvin(10, HIDDEN)], cardAttack),
    read: harmTo('Corvin'),
  },
  'dodge-an-area': {
    rules: ['area', 'dodge'],
    part: 'house',
    en: ['May a model that is caught in an area attack dodge it?', 'Can I dodge an AoE?'],
    ru: ['Может ли уклониться модель, попавшая под атаку по площади?', 'Можно ли увернуться от площадной атаки?'],
    scene: scene([ilsa(EMBERS), borin(8), corvin(10)], cardAttack, [7, 6], { 'Corvin.reaction': { option: 'dodge' } }),
    read: isDone({ rule: 'dodge', model: 'Corvin' }),
  },
  'throw-distance': {
    rules: ['throw'],
    en: ['How far is a model thrown by a blow that costs it 4 life?', 'How far does knockback push?'],
    ru: ['Как далеко отбрасывает модель удар, отнявший 4 жизни?', 'На сколько отлетает отброшенный персонаж?'],
    scene: scene([ilsa(RAM), borin()], cardAttack, [6]),
    read: distance({ type: 'move' }),
    unit: 'inches',
  },
  'thrown-into-wall': {
    rules: ['throw'],
    part: 'house',
    en: ['Does a model take more damage for being thrown into a wall?', 'Is there collision damage?'],
    ru: ['Получает ли модель лишний урон, если её отбросили в стену?', 'Есть ли урон от столкновения?'],
    scene: scene({ models: [ilsa(RAM), borin()], terrain: strip('wall', { movement: 'impassable' }) }, cardAttack, [6]),
    baseline: {
      differs: { en: 'without the wall', ru: 'без стены' },
      scene: scene([ilsa(RAM), borin()], cardAttack, [6]),
    },
    read: harmTo('Borin'),
  },
  'upkeep-unpaid': {
    rules: ['upkeep'],
    part: 'house',
    en: [
      'Does a Shield that needs upkeep still protect once its user declines to pay?',
      'Does the effect stay if I do not pay maintenance?',
    ],
    ru: [
      'Защищает ли Щит с поддержанием, если его владелец отказался платить?',
      'Остаётся ли эффект, если не платить за поддержание?',
    ],
    scene: andThen(
      andThen(scene([ilsa(WARD), borin()], use), startRound, [3, 8], { 'Ilsa.upkeep': { option: 'end' } }),
      { ...attack, actor: 'Borin', target: 'Ilsa' },
    ),
    read: modifier('shield', { type: 'damage' }),
  },
  'intangible-basic-attack': {
    rules: ['intangible'],
    en: [
      'Can a basic attack by a model of the same level hurt an Intangible one?',
      'Can I damage an intangible model with a normal attack?',
    ],
    ru: [
      'Может ли обычная атака модели того же уровня ранить Бесплотного?',
      'Можно ли ранить бесплотного простой атакой?',
    ],
    scene: scene([ilsa({ cost: 50 }), borin(0, { cost: 50, abilities: ['Intangible'] })], attack),
    read: harmTo('Borin'),
  },
};
