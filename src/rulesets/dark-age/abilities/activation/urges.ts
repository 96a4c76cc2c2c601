/** What a model does to itself, or is driven to, in its activation. */
import type { Clause, Effect } from '../../../../engine/abilities/language/definition.ts';
import type { Words } from '../../language/words.ts';
import { guard, raider, rifle, scene, stroke } from '../../rulebook/scenes.ts';
import { type AbilityEntries, of2017 } from '../entry.ts';
import { activate, answering, firstRound, having, redsTurn, squire, use } from '../example-scenes.ts';
import { called, endsItsActions, forOneAp, onceAnActivation, rerollsAnAttack, takesAbility } from '../shorthand.ts';

const stranger = { namesake: false } as const;
const shootable = { ...stranger, inRangeOf: 1 } as const;
const paysOneAp = { type: 'ap', to: 'self', amount: -1, spent: true } as const;

const unlessSteady = (effect: Effect<Words>): Clause<Words> => ({
  type: 'trigger',
  on: 'activation-start',
  do: [{ type: 'test', stat: 'ps', fail: [effect, ...endsItsActions] }],
});

export const urges: AbilityEntries = {
  berserk: {
    ...of2017,
    title: { en: 'Berserk', ru: 'Берсерк' },
    text: {
      en: 'For 1 AP it takes a single counter. With it the model never panics, and in melee has +1 AS, +1 PW and one more multiplier; but each activation without a melee attack leaves it an Exhaustion counter.',
      ru: 'За одно очко действия модель берёт единственный жетон. С ним она не паникует, а в рукопашной получает +1 AS, +1 PW и ещё один множитель; но каждая активация без рукопашной атаки приносит ей жетон Изнеможения.',
    },
    definition: {
      clauses: [
        { ...forOneAp({ type: 'gain' }), if: { not: { has: 'berserk' } } },
        {
          type: 'trigger',
          on: 'attacks',
          if: { attack: 'melee', active: true },
          ...onceAnActivation,
          do: [
            { type: 'grant', to: 'self', lasts: 'activation', clauses: [{ type: 'standing', immune: ['exhaustion'] }] },
          ],
        },
      ],
      counter: {
        most: 1,
        clauses: [
          { type: 'standing', while: { attack: 'melee' }, change: { as: 1, pw: 1, multiplier: 1 } },
          { type: 'standing', grant: ['never-panic'] },
          {
            type: 'trigger',
            on: 'activation-end',
            if: { not: { immune: 'exhaustion' } },
            do: [{ type: 'gain', counter: 'exhaustion' }],
          },
        ],
      },
    },
    example: scene([guard(having('Berserk'))], use('berserk')),
  },
  exhaustion: {
    ...of2017,
    title: { en: 'Exhaustion', ru: 'Изнеможение' },
    text: {
      en: 'Each counter takes 1 from the AP that a round brings. A model that they leave with none spends its activation shedding them all, and its Berserk counter too.',
      ru: 'Каждый жетон отнимает одно из очков действия, которые приносит раунд. Если их не остаётся, модель тратит активацию на то, чтобы сбросить все эти жетоны и жетон Берсерка.',
    },
    definition: {
      counter: {
        clauses: [
          { type: 'standing', change: { ap: { the: 'count', times: -1 } } },
          {
            type: 'trigger',
            on: 'activation-start',
            if: { compare: { amount: { stat: 'ap' }, atMost: 0 } },
            do: [{ type: 'clear', counter: 'berserk' }, { type: 'clear' }, ...endsItsActions],
          },
        ],
      },
    },
    example: redsTurn([guard({ state: { ap: 0, counters: { berserk: 1, exhaustion: 3 } } }), raider(9)], activate),
  },
  frenzied: {
    ...of2017,
    title: { en: 'Frenzied', ru: 'Неистовый' },
    text: {
      en: 'It tests PS as it activates. A failure costs it the activation: it heads straight for the nearest model of another name, friend or enemy, and spends what AP are left on melee attacks at it.',
      ru: 'Активируясь, модель проходит тест PS. При провале активация уходит на то, чтобы идти по прямой к ближайшей модели с другим именем, своей или чужой, и тратить оставшиеся очки действия на рукопашные атаки по ней.',
    },
    house: {
      en: 'Reaching an enemy is a charge. It stops at what blocks the straight line, and of two models equally near takes the one listed first. A prone model stays down. Fire and Retaliation wait until all its attacks are made.',
      ru: 'Дойдя до противника, она нападает. Перед препятствием на прямой она останавливается, а из двух равноудалённых моделей выбирает первую по списку. Лежащая модель не встаёт. Огонь и Возмездие ждут, пока она сделает все атаки.',
    },
    definition: {
      clauses: [
        unlessSteady({
          type: 'each',
          to: { where: stranger, nearest: 1 },
          do: [
            {
              type: 'repeat',
              times: 'apLeft',
              do: [
                {
                  type: 'if',
                  if: { place: 'table', self: { apLeft: { atLeast: 1 } } },
                  do: [
                    paysOneAp,
                    {
                      type: 'if',
                      if: { within: 0 },
                      do: [{ type: 'attack', weapon: 'melee' }],
                      else: [{ type: 'advance', toward: 'it' }],
                    },
                  ],
                },
              ],
            },
          ],
        }),
      ],
    },
    example: redsTurn([guard(having('Frenzied')), raider(6)], activate, [13, 15, 15]),
  },
  'trigger-happy': {
    ...of2017,
    title: { en: 'Trigger Happy', ru: 'Палец на спуске' },
    text: {
      en: 'It tests PS as it activates. A failure costs it the activation: it stands and fires its first weapon group at the nearest model of another name that it can, friend or enemy. With no such model it goes on hold.',
      ru: 'Активируясь, модель проходит тест PS. При провале активация уходит на стрельбу с места первой группой оружия по ближайшей доступной модели с другим именем, своей или чужой. Если такой нет, она выжидает.',
    },
    house: {
      en: 'Each shot costs 1 AP and is not aimed, and the nearest model is found anew for each. Fire waits until all its shots are made.',
      ru: 'Каждый выстрел стоит одно очко действия и делается без прицеливания, а ближайшая модель каждый раз ищется заново. Огонь ждёт, пока она сделает все выстрелы.',
    },
    definition: {
      clauses: [
        unlessSteady({
          type: 'if',
          if: { some: shootable },
          do: [
            {
              type: 'repeat',
              times: 'apLeft',
              do: [
                {
                  type: 'each',
                  to: { where: shootable, nearest: 1 },
                  do: [paysOneAp, { type: 'attack', weapon: 'ranged', group: 1 }],
                },
              ],
            },
          ],
          else: [{ type: 'gain', to: 'self', counter: 'hold' }],
        }),
      ],
    },
    example: redsTurn(
      [guard({ ...having('Trigger Happy'), weapons: [{ ...rifle, rf: 1 }] }), squire(), raider(6)],
      activate,
      [13, 15],
    ),
  },
  masochist: {
    ...of2017,
    title: { en: 'Masochist', ru: 'Мазохист' },
    text: {
      en: 'As it activates it can take x for that activation, at whose end it then loses 1 HP.',
      ru: 'Активируясь, модель может взять x на эту активацию и тогда в конце её теряет очко здоровья.',
    },
    definition: {
      takes: takesAbility,
      clauses: [
        {
          type: 'trigger',
          on: 'activation-start',
          optional: true,
          default: 'decline',
          do: [{ type: 'grant', ability: '$x', lasts: 'activation' }, { type: 'gain' }],
        },
      ],
      counter: {
        lasts: 'activation',
        clauses: [{ type: 'trigger', on: 'activation-end', do: [{ type: 'wound', amount: 'count' }] }],
      },
    },
    example: answering(
      { 'guard.masochist': 'use' },
      redsTurn([guard(having('Masochist (Brutal)')), raider(9)], activate),
    ),
  },
  cabal: {
    ...of2017,
    title: { en: 'Cabal', ru: 'Клика' },
    text: {
      en: 'With a friend called x within 8" as it activates, it can roll one attack again in that activation.',
      ru: 'Если в начале активации в 8" от неё есть союзник x, в эту активацию она может перебросить одну атаку.',
    },
    definition: {
      takes: [{ type: 'keyword' }],
      clauses: [
        {
          type: 'trigger',
          on: 'activation-start',
          if: { some: { side: 'friend', another: true, within: 8, ...called('$x') } },
          do: [
            {
              type: 'grant',
              lasts: 'activation',
              clauses: [{ ...rerollsAnAttack, if: { roll: 'to-hit' }, ...onceAnActivation }],
            },
          ],
        },
      ],
    },
    example: redsTurn([guard(having('Cabal (squire)')), squire(), raider(9)], activate),
  },
  'fading-spirit': {
    ...of2017,
    title: { en: 'Fading Spirit', ru: 'Угасающий дух' },
    text: {
      en: 'As each round starts it rolls a d20, and 11 or more costs it 1 HP.',
      ru: 'В начале каждого раунда модель бросает d20 и при 11 и больше теряет очко здоровья.',
    },
    definition: {
      clauses: [
        { type: 'trigger', on: 'round-start', do: [{ type: 'roll', from: 11, do: [{ type: 'wound', amount: 1 }] }] },
      ],
    },
    example: firstRound([guard(having('Fading Spirit')), raider(9)], [11]),
  },
  burrow: {
    ...of2017,
    title: { en: 'Burrow', ru: 'Зарывание' },
    text: {
      en: 'For 1 AP it takes a single counter, worth -4 DF and +2 AR, with which it cannot attack. It can give the counter up only as it activates.',
      ru: 'За одно очко действия модель берёт единственный жетон: он даёт -4 DF и +2 AR, но атаковать с ним нельзя. Сбросить его можно только в начале активации.',
    },
    definition: {
      clauses: [{ ...forOneAp({ type: 'gain' }), if: { not: { has: 'burrow' } } }],
      counter: {
        most: 1,
        clauses: [
          { type: 'standing', change: { df: -4, ar: 2 }, forbid: ['attack'] },
          { type: 'trigger', on: 'activation-start', optional: true, do: [{ type: 'clear' }] },
        ],
      },
    },
    example: stroke({}, [7], { state: { counters: { burrow: 1 } } }),
  },
};
