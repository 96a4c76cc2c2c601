/** The Church's saints and seers. */
import {
  type Effect,
  ENEMY_IN_ZONE,
  FRIEND_IN_ZONE,
  grant,
  on,
  resisted,
  standing,
  state,
  to,
  ZONE,
} from '../../shorthand.ts';
import type { Entry } from '../entry.ts';
import { AT_WILL, keptUp, OTHER_FRIEND_IN_ZONE } from './patterns.ts';

const UNHARMED = on('would-lose-health', {}, { type: 'cancel' });
const DARK_POWER: Effect[] = [{ type: 'modifier', stat: 'attack', value: 2, lasts: 'round' }, state('doom', 1)];
const MAGIC_OR_KI = ['magic', 'ki'];

export const saints: Entry[] = [
  {
    // The friend counts as destroyed only when the round ends, and by nobody.
    name: 'Spirit Link',
    hash: '2dd7b249635c',
    from: ({ ap }) => ({
      clauses: [
        on(
          'would-be-removed',
          { for: OTHER_FRIEND_IN_ZONE, if: { not: { did: 'round-end' } }, cost: { ap } },
          { type: 'cancel' },
          to(
            'subject',
            grant(
              'round',
              standing({ grant: ['intangible'] }),
              UNHARMED,
              on('would-be-removed', { if: { not: { did: 'round-end' } } }, { type: 'cancel' }),
              on('round-end', {}, { type: 'remove' }),
            ),
          ),
        ),
      ],
    }),
  },
  {
    name: 'Dark Power',
    hash: '60cbfb2517a0',
    special: {
      limit: 'round',
      target: {},
      do: [{ type: 'if', if: { side: 'enemy' }, do: [resisted(16, ...DARK_POWER)], else: DARK_POWER }],
    },
  },
  {
    name: 'Life Link',
    hash: '8fa1a23f3bc7',
    from: ({ ap }) => ({
      clauses: [
        on(
          'dies',
          { for: OTHER_FRIEND_IN_ZONE, cost: { ap }, pick: FRIEND_IN_ZONE },
          { type: 'heal', to: 'picked', amount: { the: 'cost', of: 'subject', dividedBy: 5 } },
        ),
      ],
    }),
  },
  {
    name: 'Death Link',
    hash: '787ae0b9565c',
    from: ({ ap }) => ({
      clauses: [
        on(
          'dies',
          { for: OTHER_FRIEND_IN_ZONE, cost: { ap } },
          to({ where: ENEMY_IN_ZONE }, resisted(15, { type: 'wound', amount: 5 })),
        ),
      ],
    }),
  },

  {
    name: 'The Temperance',
    hash: '8806d5cf166c',
    special: { target: { side: 'friend' }, do: [{ type: 'roll', do: [{ type: 'heal', amount: 'rolled' }] }] },
  },
  {
    name: 'The Star',
    hash: '6cfaf5301c22',
    from: ({ ap }) => ({
      clauses: [
        on(
          'would-lose-health',
          { for: FRIEND_IN_ZONE, if: { cause: 'attack' }, cost: { ap } },
          { type: 'reduce', by: 10 },
        ),
      ],
    }),
  },
  { name: 'The World', hash: 'ac11f0c511f7', special: { target: { side: 'friend' }, do: [grant('round', UNHARMED)] } },

  {
    name: "Nathaniel's Hand",
    hash: '803c1dddc811',
    special: {
      limit: 'round',
      do: [
        to(
          { where: { within: ZONE, keepsUp: MAGIC_OR_KI } },
          resisted(16, { type: 'end-upkeep', keywords: MAGIC_OR_KI }),
        ),
      ],
    },
  },
  {
    name: 'Stigmata',
    hash: '00f8cb9ec6f9',
    from: ({ ap }) => ({
      clauses: [on('would-harm-itself', { for: OTHER_FRIEND_IN_ZONE, cost: { ap } }, { type: 'redirect', to: 'self' })],
    }),
  },
  {
    // It also keeps a crash from stunning, which no crash does here.
    name: "Nathaniel's Incense",
    hash: 'e512d1786c3b',
    special: keptUp(1, on('recovery-end', {}, { type: 'heal', to: { where: { within: ZONE } }, amount: 2 })),
  },
  {
    name: 'Mist of the Hallowed',
    hash: 'cad447ce5b96',
    clauses: [standing({ for: {}, while: { attack: 'ranged', target: FRIEND_IN_ZONE }, change: { attack: -1 } })],
  },

  {
    name: 'Door to The Beyond',
    hash: 'a7b9ef1aec00',
    clauses: [
      on(
        'would-die',
        { for: OTHER_FRIEND_IN_ZONE, ...AT_WILL },
        {
          type: 'roll',
          do: [
            { type: 'wound', to: 'self', amount: 'rolled', asCost: true },
            {
              type: 'if',
              if: { self: { health: { atLeast: 1 } } },
              do: [
                { type: 'cancel' },
                { type: 'set', to: 'subject', health: 'rolled', ap: 1 },
                { type: 'place', to: 'subject', within: 6 },
              ],
            },
          ],
        },
      ),
    ],
  },
  {
    name: 'Threads of Destiny',
    hash: '7ae776812328',
    from: ({ ap }) => ({ clauses: [on('spends-gnosis', { for: ENEMY_IN_ZONE, cost: { ap } }, { type: 'cancel' })] }),
  },
  {
    name: 'Hand of God',
    hash: '2d76ec99019a',
    special: keptUp(1, standing({ for: FRIEND_IN_ZONE, change: { attackDice: 1, dodgeDice: 1 } })),
  },
  { name: 'Deus Vult', hash: '37c4b03e8f70', clauses: [standing({ for: FRIEND_IN_ZONE, waive: ['early-gnosis'] })] },
  {
    name: 'Soul Fusion',
    hash: 'b41abc7fcb22',
    special: {
      target: { side: 'friend', another: true },
      ...keptUp(
        3,
        standing({ change: { attack: 1, defense: 1, resistance: 2, attackDice: 1, dodgeDice: 1, testDice: 1 } }),
      ),
    },
  },
  {
    name: 'Spirit',
    hash: 'c681715e00a0',
    leftOut: [
      {
        en: "It stays on the table while it is in another's body, and is not set down beside that one afterwards.",
        ru: 'Вселившись в другого, персонаж остаётся на столе и не ставится потом рядом с носителем.',
      },
    ],
  },
  {
    name: 'Possession',
    hash: '65137b97f4e4',
    leftOut: [
      {
        en: 'It cannot take control of an enemy: no model changes sides.',
        ru: 'Персонаж не может подчинить противника: модели не меняют сторону.',
      },
    ],
  },
  { name: 'Essence', hash: 'cdbe735706b0', clauses: [on('round-start', {}, { type: 'heal', amount: 2 })] },
];
