/** What a model does for those that it is squadlinked with. */
import type { Clause, Condition, Effect } from '../../../../engine/abilities/language/definition.ts';
import type { Words } from '../../language/words.ts';
import { attack, guard, raider, rifle } from '../../rulebook/scenes.ts';
import { type AbilityEntries, inAnAttack, of2017, takesNumber } from '../entry.ts';
import { activate, answering, firstRound, having, leading, redsTurn, squire, use } from '../example-scenes.ts';
import {
  called,
  onceAnActivation,
  rerollsAnAttack,
  takesAbilities,
  takesAbility,
  takesModelsAndAbilities,
} from '../shorthand.ts';

const linkedTroops = { linked: true, character: false } as const;
const givesX: Effect<Words> = { type: 'grant', ability: '$x', lasts: 'activation' };

/** A boon that a linked model may take as it activates. The counter carries its price, and keeps it from taking a second. */
function boon(
  id: string,
  to: Condition<Words>,
  gifts: Effect<Words>[],
  price: Effect<Words>,
  held: Clause<Words>[] = [],
) {
  const offer: Clause<Words> = {
    type: 'trigger',
    on: 'activation-start',
    for: { ...to, not: { any: [{ has: id }, ...(to.not ? [to.not] : [])] } },
    optional: true,
    default: 'decline',
    do: [{ type: 'each', to: 'subject', do: [...gifts, { type: 'gain' }] }],
  };
  const clauses: Clause<Words>[] = [...held, { type: 'trigger', on: 'activation-end', do: [price] }];
  return { clauses: [offer], counter: { most: 1, lasts: 'activation', clauses } } as const;
}

const rerollFor = (word: string): Clause<Words> => ({
  ...rerollsAnAttack,
  for: { linked: true, active: true, ...called(word) },
  if: { roll: 'to-hit' },
  ...onceAnActivation,
});

export const links: AbilityEntries = {
  inspiring: {
    ...of2017,
    title: { en: 'Inspiring', ru: 'Вдохновитель' },
    text: {
      en: 'The rest of its squad, Characters aside, attack at +1 AS, and in melee at +1 PW too.',
      ru: 'Остальные модели её связки, кроме персонажей, атакуют с +1 AS, а в рукопашной ещё и с +1 PW.',
    },
    house: {
      en: 'Two such models count once.',
      ru: 'Две такие модели считаются за одну.',
    },
    definition: {
      clauses: [
        { type: 'standing', for: linkedTroops, while: inAnAttack, change: { as: 1 } },
        { type: 'standing', for: linkedTroops, while: { attack: 'melee' }, change: { pw: 1 } },
      ],
    },
    example: leading('Inspiring', attack, [11, 9]),
  },
  order: {
    ...of2017,
    title: { en: 'Order', ru: 'Приказ' },
    text: {
      en: 'Order (x) (y) lends y to the models called x in its squad, for as long as that squad is activating.',
      ru: 'Order (x) (y) даёт y моделям x из её связки, пока эта связка активируется.',
    },
    house: {
      en: 'Here and in all such abilities, x is a name or a keyword.',
      ru: 'Здесь и во всех подобных способностях x — имя или ключевое слово.',
    },
    definition: {
      takes: takesModelsAndAbilities,
      clauses: [{ type: 'standing', for: { linked: true, ...called('$x') }, grant: ['$y'] }],
    },
    example: leading('Order (guard) (+2 AS)', attack, [13]),
  },
  'volatile-enhancement': {
    ...of2017,
    title: { en: 'Volatile Enhancement', ru: 'Опасное усиление' },
    alsoPrinted: ['Volative Enhancement'],
    text: {
      en: 'Another model of its squad, if no Character, can take x for its activation, and loses 1 HP when that ends. It takes no more than one such gift in an activation.',
      ru: 'Другая модель её связки, если это не персонаж, может взять x на свою активацию и в конце её теряет очко здоровья. За активацию это можно сделать только раз.',
    },
    house: { en: 'It decides as it activates.', ru: 'Решение принимается в начале активации.' },
    definition: {
      takes: takesAbilities,
      ...boon('volatile-enhancement', linkedTroops, [givesX], { type: 'wound', amount: 1 }),
    },
    example: answering({ 'squire.volatile-enhancement': 'use' }, leading('Volatile Enhancement (Brutal)', activate)),
  },
  taskmaster: {
    ...of2017,
    title: { en: 'Taskmaster', ru: 'Надсмотрщик' },
    text: {
      en: 'Another model of its squad, if no Trueborn, can take x for its activation. When that ends it tests PS, and a failure costs 1 HP. It takes no more than one such gift in an activation.',
      ru: 'Другая модель её связки без ключевого слова Trueborn может взять x на свою активацию. В конце та проходит тест PS и при провале теряет очко здоровья. За активацию это можно сделать только раз.',
    },
    house: { en: 'It decides as it activates.', ru: 'Решение принимается в начале активации.' },
    definition: {
      takes: takesAbilities,
      ...boon('taskmaster', { linked: true, not: { keyword: 'Trueborn' } }, [givesX], {
        type: 'test',
        stat: 'ps',
        fail: [{ type: 'wound', amount: 1 }],
      }),
    },
    example: answering({ 'squire.taskmaster': 'use' }, leading('Taskmaster (Brutal)', activate)),
  },
  'stim-injection': {
    ...of2017,
    title: { en: 'Stim Injection', ru: 'Укол стимулятора' },
    text: {
      en: 'Another model of its squad, if no Character, can take +1 MV for its activation, and is left with a Stun counter when that ends.',
      ru: 'Другая модель её связки, если это не персонаж, может взять +1 MV на свою активацию и в конце её получает жетон Оглушения.',
    },
    house: {
      en: 'It decides as it activates, so send `activate` before a move that needs the extra inch.',
      ru: 'Решение принимается в начале активации, поэтому перед ходом, которому нужен лишний дюйм, отправьте `activate`.',
    },
    definition: boon('stim-injection', linkedTroops, [], { type: 'gain', counter: 'stun' }, [
      { type: 'standing', change: { mv: 1 } },
    ]),
    example: answering({ 'squire.stim-injection': 'use' }, leading('Stim Injection', activate)),
  },
  'harpy-queen': {
    ...of2017,
    title: { en: 'Harpy Queen', ru: 'Королева гарпий' },
    text: {
      en: 'Each Harpy in its squad can roll one attack again in its activation.',
      ru: 'Каждая модель Harpy из её связки может в свою активацию перебросить одну атаку.',
    },
    definition: { clauses: [rerollFor('Harpy')] },
    example: answering(
      { 'squire.harpy-queen': 'use' },
      leading('Harpy Queen', attack, [15, 12], { keywords: ['Harpy'] }),
    ),
  },
  'worm-father': {
    ...of2017,
    title: { en: 'Worm Father', ru: 'Отец червей' },
    text: {
      en: 'Each Drillhead in its squad can roll one attack again in its activation.',
      ru: 'Каждая модель Drillhead из её связки может в свою активацию перебросить одну атаку.',
    },
    definition: { clauses: [rerollFor('Drillhead')] },
    example: answering(
      { 'squire.worm-father': 'use' },
      leading('Worm Father', attack, [15, 12], { keywords: ['Drillhead'] }),
    ),
  },
  'universal-redundancies': {
    ...of2017,
    title: { en: 'Universal Redundancies', ru: 'Всеобщее резервирование' },
    text: {
      en: 'When another model of its squad rolls a malfunction, it can give up 1 HP to have that ignored.',
      ru: 'Когда у другой модели её связки выпадает неисправность, эта модель может отдать своё очко здоровья, чтобы неисправность не считалась.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'malfunctions',
          for: { linked: true },
          optional: true,
          default: 'decline',
          do: [{ type: 'cancel' }, { type: 'wound', to: 'self', amount: 1 }],
        },
      ],
    },
    example: answering(
      { 'squire.universal-redundancies': 'use' },
      leading('Universal Redundancies', attack, [19], { weapons: [{ ...rifle, rn: 0 }] }),
    ),
  },
  controller: {
    ...of2017,
    title: { en: 'Controller', ru: 'Контроллер' },
    alsoPrinted: ['Control'],
    text: {
      en: 'As each round starts its counters are topped up to x. Models with Program spend them.',
      ru: 'В начале каждого раунда её жетоны пополняются до x. Их тратят модели со способностью Program.',
    },
    definition: {
      takes: takesNumber,
      clauses: [
        { type: 'trigger', on: 'round-start', do: [{ type: 'gain', amount: { the: 'count', times: -1, plus: '$x' } }] },
      ],
      counter: {},
    },
    example: firstRound([guard(having('Controller (3)')), raider(9)]),
  },
  program: {
    ...of2017,
    title: { en: 'Program', ru: 'Программа' },
    text: {
      en: 'It can take a Controller counter off another model of its squad, to have x for this activation. Each of its Programs runs once in an activation.',
      ru: 'Модель может снять жетон Контроллера с другой модели своей связки и получить x на эту активацию. Каждая её Программа запускается раз за активацию.',
    },
    house: {
      en: 'It is a free `use`, named as the card prints it.',
      ru: 'Это бесплатное действие `use`, названное так, как напечатано на карте.',
    },
    definition: {
      takes: takesAbility,
      clauses: [
        {
          type: 'action',
          id: 'Program ($x)',
          name: { en: 'Program ($x)', ru: 'Программа ($x)' },
          ...onceAnActivation,
          target: { linked: true, has: 'controller' },
          do: [
            { type: 'clear', to: 'target', counter: 'controller', amount: 1 },
            { ...givesX, to: 'self' },
          ],
        },
      ],
    },
    example: redsTurn(
      [
        guard({ ...having('Program (Brutal)'), state: { counters: { squadlink: 1, 'this-round:squad': 1 } } }),
        squire({ state: { activated: true, counters: { controller: 2, 'this-round:squad': 1 } } }),
        raider(9),
      ],
      use('Program (Brutal)', 'squire'),
    ),
  },
};
