import { apPaidBy, legality, occurrences } from '../../../engine/faq/gauges.ts';
import { andThen } from '../../../engine/faq/staging.ts';
import { gunner, squire, TO_HIT } from '../rulebook/faq-props.ts';
import {
  charge,
  endActivation,
  guard,
  moveTo,
  type Questions,
  raider,
  rifle,
  scene,
  sword,
} from '../rulebook/scenes.ts';

const PACK = { abilities: ['Squadlink (Pack) (2)'] };
const HOLDER_ATTACKS = occurrences({ ...TO_HIT, model: 'raider' });
const hold = { type: 'hold', actor: 'guard' } as const;

const holding = (weapon: typeof sword) => ({ weapons: [weapon], state: { ap: 0, counters: { hold: 1 } } });
const reacting = (request: ReturnType<typeof scene>) => ({
  ...request,
  choices: { 'raider.reaction': { option: 'attack' } },
});

export const turnFaq: Questions = {
  'hold-cost': {
    rules: ['hold'],
    en: ['How many AP does it cost to go on Hold?', 'What does overwatch cost?'],
    ru: ['Сколько ОД стоит Выжидание?', 'Сколько стоит встать в овервотч?'],
    scene: scene([gunner({ state: { ap: 2 } })], hold),
    read: apPaidBy('guard'),
    unit: 'ap',
  },
  'hold-engaged': {
    rules: ['hold', 'engagement'],
    en: ['May an engaged model go on Hold?', 'Can I go on overwatch in melee?'],
    ru: ['Можно ли встать в Выжидание в ближнем бою?', 'Можно ли встать в овервотч в рукопашной?'],
    scene: scene([guard({ state: { ap: 2 } }), raider()], hold),
    read: legality,
  },
  'hold-against-charge': {
    rules: ['hold', 'charge'],
    part: 'house',
    en: [
      "May a model on Hold strike an enemy that charges it, ahead of the charge's attack?",
      'Does overwatch trigger on a charge?',
    ],
    ru: ['Может ли модель в Выжидании ударить нападающего раньше его атаки?', 'Срабатывает ли овервотч на чардж?'],
    scene: reacting(scene([guard(), raider(3, holding(sword))], charge)),
    read: HOLDER_ATTACKS,
  },
  'hold-already-in-range': {
    rules: ['hold'],
    part: 'house',
    en: [
      'May a model on Hold shoot an enemy that starts its move already in range and in sight?',
      'Does overwatch fire at a model moving within my range?',
    ],
    ru: [
      'Может ли модель в Выжидании выстрелить в противника, начавшего движение уже в её дальности и на виду?',
      'Срабатывает ли овервотч на движение внутри дальности?',
    ],
    scene: reacting(scene([guard(), raider(10, holding(rifle))], moveTo(13))),
    read: HOLDER_ATTACKS,
  },
  'low-initiative-wins': {
    rules: ['initiative'],
    en: ['Does the lower initiative roll activate first?', 'Who goes first?'],
    ru: ['Ходит ли первым тот, кто выбросил на инициативу меньше?', 'Кто ходит первым?'],
    scene: andThen(scene([guard(), raider(10)], { type: 'start-round' }, [3, 12]), endActivation),
    read: legality,
  },
  'squadlink-distance': {
    rules: ['squadlink'],
    en: [
      'How far apart may two models be and still activate together by Squadlink?',
      'What is the squadlink coherency distance?',
    ],
    ru: ['На каком расстоянии друг от друга две модели ещё активируются Связкой?', 'Какая дистанция у сквадлинка?'],
    greatest: (gap) =>
      andThen(
        scene([guard(PACK), squire(10, 11 + gap, PACK), raider(10)], endActivation, [], {
          turn: { round: 1, side: 'red' },
        }),
        { ...endActivation, actor: 'squire' },
      ),
    read: legality,
    unit: 'inches',
  },
  'hold-after-moving': {
    rules: ['hold'],
    en: ['May a model with 3 AP move and then go on Hold?', 'Can I go on hold after moving?'],
    ru: [
      'Может ли модель с 3 ОД переместиться, а затем встать в Выжидание?',
      'Можно ли встать в овервотч после движения?',
    ],
    scene: andThen(scene([gunner(), raider(12)], moveTo(13)), hold),
    read: legality,
  },
};
