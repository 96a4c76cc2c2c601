/** The Empire's prowlers of the Dark: Adler, May, October, Valentine and Vayl. */
import {
  type Definition,
  type Effect,
  FRIEND_IN_ZONE,
  grant,
  on,
  resisted,
  standing,
  state,
  to,
} from '../../shorthand.ts';
import type { Entry } from '../entry.ts';
import {
  ABOUT_ADVANTAGE_CARDS,
  ATTACKED,
  IN_PLAIN_VIEW,
  NEW_TARGET,
  NOTES_TARGET,
  option,
  shootsAnother,
} from '../patterns.ts';

const sacrificeOf = (life: number) => ({
  id: `${life}`,
  do: [
    {
      type: 'if',
      if: { health: { atLeast: life + 1 } },
      do: [
        { type: 'wound', amount: life, asCost: true },
        { type: 'modifier', stat: 'attack', value: life, lasts: 'round' },
      ],
    } satisfies Effect,
  ],
});

const ARROW: Definition = { id: 'ice-arrow', name: { en: 'Ice arrow', ru: 'Ледяная стрела' }, counter: {} };

const FURTHER_SHOT: Definition = {
  id: 'further-shot',
  name: { en: 'Further shot', ru: 'Дополнительный выстрел' },
  counter: { lasts: 'action', quiet: true },
};

const LIBERATION_RANGE = 16;
const farther = to('self', grant('action', standing({ change: { range: 8 } })));
const oneMoreShot: Effect = { type: 'gain', to: 'self', counter: FURTHER_SHOT.id };
const pinsTarget = on('hits', {}, to('target', resisted(16, grant('round', standing({ forbid: ['move'] })))));

/** What an arrow can buy, besides distance. */
const enhancements = [
  option(
    'force',
    '+1 Attack, +2 Damage',
    '+1 к Атаке, +2 к Повреждениям',
    to('self', grant('action', standing({ change: { attack: 1, damage: 2 } }))),
  ),
  option('pin', 'Pin the target', 'Сковать цель', to('self', grant('action', pinsTarget))),
  option(
    'no-interception',
    'No interception',
    'Без перехвата',
    to('self', grant('action', standing({ waive: ['interception'] }))),
  ),
  option('second-target', 'One more target', 'Ещё одна цель', oneMoreShot),
  option('third-target', 'Yet another target', 'И ещё одна цель', oneMoreShot),
];

const hasFurtherShots = (atLeast: number) => ({ if: { compare: { amount: { counters: FURTHER_SHOT.id }, atLeast } } });

export const assassins: Entry[] = [
  {
    name: 'Order of Assassination',
    hash: 'e4036fa49484',
    from: ({ ap }) => ({
      clauses: [
        on(
          'attacks',
          { for: { ...FRIEND_IN_ZONE, keyword: 'Dark' }, cost: { ap } },
          to('subject', grant('attack', standing({ change: { attackDice: 1 } }))),
        ),
      ],
    }),
  },
  {
    name: 'War Sacrifice',
    hash: '1e6be97d7c96',
    special: {
      reactive: true,
      target: { side: 'friend' },
      do: [{ type: 'choose', options: [1, 2, 3].map(sacrificeOf) }],
    },
  },
  {
    // Once in each upkeep, not once in the game: the card prints no limit.
    name: 'Disposable Agents',
    hash: 'e6330a6c9f91',
    from: ({ ap }) => ({
      clauses: [
        on(
          'upkeep-end',
          { cost: { ap }, pick: FRIEND_IN_ZONE },
          { type: 'each', to: 'picked', do: [state('shield', 1), state('berserk', 1)] },
        ),
      ],
    }),
  },
  {
    name: 'Imperial Resources',
    hash: 'b244e28092e2',
    leftOut: [
      {
        en: "Each of the Empire's agents has 5 levels of upgrades for nothing: take them off its cost yourself.",
        ru: 'Каждый агент Империи получает улучшения на 5 уровней бесплатно: вычтите их из его стоимости сами.',
      },
    ],
  },
  {
    // A further shot is bound by its distance from the last target, not by the range of the first.
    name: 'Dark Zero',
    hash: '669207a1fff6',
    special: { range: 8, clauses: [NOTES_TARGET] },
    clauses: [
      on(
        'hits',
        { if: { using: 'dark-zero' }, optional: true, pick: { ...NEW_TARGET, within: 2, of: 'target' } },
        { type: 'attack', to: 'picked', ranged: true, anyRange: true, clauses: [NOTES_TARGET] },
      ),
    ],
    abilities: [ATTACKED],
  },
  {
    name: 'Ice Arrows',
    hash: '13523fc41e3f',
    clauses: [
      on('upkeep-end', { cost: { extra: { of: 'ap' } } }, { type: 'gain', counter: ARROW.id, amount: 'extra' }),
      on('moves', { if: { action: ['walk', 'run', 'charge'] } }, { type: 'clear', counter: ARROW.id }),
    ],
    abilities: [ARROW],
  },
  {
    name: 'Assassin',
    hash: '928c19926c32',
    clauses: [standing({ while: { cover: ['light', 'heavy'] }, set: { defense: 'secondaryDefense' } })],
  },
  {
    // Range is judged before anything is chosen, so a distant target takes the first extra arrow for distance.
    name: 'Liberation',
    hash: 'dd945c0d6880',
    special: {
      range: LIBERATION_RANGE,
      cost: { counters: { [ARROW.id]: 1 }, extra: { of: ARROW.id, most: enhancements.length + 1 } },
      do: [
        {
          type: 'if',
          if: { target: { within: LIBERATION_RANGE } },
          do: [
            {
              type: 'choose',
              times: 'extra',
              options: [...enhancements, option('distance', '8" more range', 'На 8" дальше', farther)],
            },
          ],
          else: [farther, { type: 'choose', times: { the: 'extra', plus: -1 }, options: enhancements }],
        },
      ],
      clauses: [
        standing({ while: { extra: { atLeast: 1 } }, atLeast: { range: LIBERATION_RANGE + 8 } }),
        NOTES_TARGET,
        shootsAnother('liberation-second', LIBERATION_RANGE, hasFurtherShots(1)),
        shootsAnother('liberation-third', LIBERATION_RANGE, hasFurtherShots(2)),
      ],
    },
    abilities: [ARROW, FURTHER_SHOT, ATTACKED],
  },
  { name: 'Information', hash: 'cca0e6188003', leftOut: [ABOUT_ADVANTAGE_CARDS] },
  {
    name: 'Surprise Shot',
    hash: '355f0b95d9ee',
    clauses: [
      on(
        'deploys',
        { if: { round: { atLeast: 1 } } },
        grant('round', standing({ while: { attack: 'ranged' }, waive: ['interception'] })),
      ),
    ],
  },
  {
    name: 'In My Sights',
    hash: 'd98f2def596e',
    counter: { most: 1, lasts: 'round' },
    from: ({ ap }) => ({
      clauses: [
        on(
          'upkeep-end',
          { cost: { ap }, pick: { side: 'enemy', inSight: true, ...IN_PLAIN_VIEW } },
          { type: 'gain', to: 'picked' },
        ),
        on(
          'declares',
          {
            id: 'in-my-sights-shot',
            for: { side: 'enemy', has: 'in-my-sights' },
            if: { any: [{ action: ['walk', 'run', 'charge', 'free-move'] }, { using: 'movement' }] },
            optional: true,
          },
          { type: 'attack', to: 'subject', ranged: true },
        ),
      ],
    }),
  },
  {
    name: 'Perfect Shot',
    hash: '2f804f292011',
    special: {
      range: 12,
      attack: 5,
      armor: -2,
      requires: 'hidden',
      clauses: [standing({ while: { not: { attackRange: { atLeast: 4 } } }, change: { damage: 4 } })],
    },
  },
  {
    name: 'Chronos Blades',
    hash: '12519862eff3',
    special: {
      reactive: true,
      limit: 'round',
      do: [{ type: 'ap', amount: 1 }, { type: 'wound', amount: 2 }, state('slow', 1)],
    },
  },
  {
    name: 'Scar of Time',
    hash: '35ffa679a1a9',
    special: { attack: 2, damage: 1, requires: 'hidden', clauses: [standing({ atMost: { critical: 1 } })] },
  },
];
