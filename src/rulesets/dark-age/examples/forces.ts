/** Two invented forces: the Saltline Wardens, who guard the last wells, and the Rust Choir, who want them. */
import type { ModelSetup } from '../schemas/model.ts';

export type Card = Omit<ModelSetup, 'id' | 'side' | 'x' | 'y'>;

const knife = { id: 'knife', name: 'Knife', as: 4, pw: 3 };

export const wardens = {
  captain: {
    name: 'Well Captain',
    cost: 90,
    stats: { ap: 4, df: 3, ar: 18, mv: 4, ps: 16, hp: 3 },
    abilities: ['Parry', 'Never Panic'],
    weapons: [
      { id: 'saber', name: 'Saber', as: 8, pw: 5, group: '1', abilities: ['Critical Strike (2)'] },
      { id: 'pistol', name: 'Pistol', as: 6, pw: 4, rn: 8, rf: 2, mal: 20, abilities: ['Point Blank'] },
    ],
  },
  rifleman: {
    name: 'Rifleman',
    cost: 35,
    stats: { ap: 3, df: 3, ar: 16, mv: 4, ps: 14, hp: 2 },
    weapons: [{ id: 'rifle', name: 'Rifle', as: 8, pw: 5, rn: 14, rf: 2, mal: 19 }, knife],
  },
  marksman: {
    name: 'Marksman',
    cost: 55,
    stats: { ap: 3, df: 2, ar: 14, mv: 4, ps: 14, hp: 1 },
    abilities: ['Crack Shot', 'Strider'],
    weapons: [
      {
        id: 'longgun',
        name: 'Long Gun',
        as: 9,
        pw: 6,
        rn: 24,
        rf: 1,
        mal: 20,
        modes: [{ id: 'ball' }, { id: 'barb', pw: 3, abilities: ['Bleed'] }],
      },
    ],
  },
  lobber: {
    name: 'Lobber',
    cost: 60,
    stats: { ap: 3, df: 4, ar: 16, mv: 3, ps: 12, hp: 2 },
    weapons: [
      { id: 'mortar', name: 'Mortar', as: 6, pw: 6, rn: 18, rf: 1, mal: 18, pattern: { type: 'blast', radius: 2 } },
    ],
  },
  pikeman: {
    name: 'Pikeman',
    cost: 30,
    keywords: ['Pike'],
    stats: { ap: 3, df: 3, ar: 16, mv: 3, ps: 12, hp: 1 },
    abilities: ['Squadlink (Pike) (3)'],
    weapons: [{ id: 'pike', name: 'Pike', as: 6, pw: 5, pattern: { type: 'reach' }, abilities: ['Pierce'] }],
  },
} satisfies Record<string, Card>;

export const choir = {
  cantor: {
    name: 'Cantor',
    cost: 85,
    stats: { ap: 3, df: 3, ar: 14, mv: 4, ps: 18, hp: 2 },
    abilities: ['Float', 'Cause Panic'],
    weapons: [
      {
        id: 'dirge',
        name: 'Dirge',
        as: 8,
        rn: 10,
        psychogenic: true,
        test: { stat: 'ps', modifier: -2, onFail: [{ type: 'panic' }] },
      },
    ],
    powers: [
      {
        id: 'hymn',
        name: 'Iron Hymn',
        tn: 12,
        rn: 8,
        mal: 19,
        effects: [{ type: 'modifier', stat: 'ar', value: 4, lasts: 'round' }],
        onMalfunction: [{ type: 'wound', amount: 1 }],
      },
    ],
  },
  brute: {
    name: 'Brute',
    cost: 70,
    base: 40,
    size: 'large',
    stats: { ap: 3, df: 4, ar: 14, mv: 3, ps: 12, hp: 3 },
    abilities: ['Regeneration'],
    weapons: [
      {
        id: 'girder',
        name: 'Girder',
        as: 6,
        pw: 6,
        multiplier: 2,
        pattern: { type: 'arc' },
        abilities: ['Knock Prone (10)'],
      },
    ],
  },
  torch: {
    name: 'Torchbearer',
    cost: 50,
    stats: { ap: 3, df: 4, ar: 14, mv: 4, ps: 10, hp: 1 },
    weapons: [
      { id: 'flamer', name: 'Flamer', as: 6, pw: 4, rf: 1, mal: 18, pattern: { type: 'spray' }, abilities: ['Fire'] },
    ],
  },
  scrapper: {
    name: 'Scrapper',
    cost: 25,
    stats: { ap: 3, df: 4, ar: 12, mv: 5, ps: 10, hp: 1 },
    abilities: ['Furious Charge'],
    weapons: [{ id: 'cleaver', name: 'Cleaver', as: 5, pw: 4, attacks: 2 }],
  },
} satisfies Record<string, Card>;

export const red = (id: string, card: Card, x: number, y: number): ModelSetup => ({ id, side: 'red', x, y, ...card });
export const blue = (id: string, card: Card, x: number, y: number): ModelSetup => ({
  ...red(id, card, x, y),
  side: 'blue',
});

export const sides = [
  { id: 'red', name: 'Saltline Wardens' },
  { id: 'blue', name: 'Rust Choir' },
];
