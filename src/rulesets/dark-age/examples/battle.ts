import type { Terrain } from '../../../engine/schemas/board.ts';
import type { Request } from '../game.ts';
import type { ModelSetup } from '../schemas/model.ts';
import { blue, type Card, choir, red, sides, wardens } from './forces.ts';

const rect = (x: number, y: number, width: number, depth: number, rotation = 0) =>
  ({ type: 'rect', x, y, width, depth, rotation }) as const;
const circle = (x: number, y: number, radius: number) => ({ type: 'circle', x, y, radius }) as const;
const polygon = (...corners: [number, number][]) => ({
  type: 'polygon' as const,
  points: corners.map(([x, y]) => ({ x, y })),
});
const solid = { blocksSight: true, movement: 'impassable' } as const;

const terrain: Terrain[] = [
  { id: 'pumphouse', shape: rect(24, 33, 5, 4), ...solid },
  { id: 'tower', shape: circle(23, 7, 2), ...solid },
  { id: 'ruin', shape: polygon([36, 36], [42, 36], [42, 42], [40.5, 42], [40.5, 37.5], [36, 37.5]), ...solid },
  { id: 'well', shape: circle(24, 26, 1.2), cover: 'heavy', movement: 'impassable' },
  { id: 'fence', shape: rect(24, 19, 0.5, 7), cover: 'light' },
  { id: 'sandbags', shape: rect(18.5, 28, 0.8, 5), cover: 'heavy' },
  { id: 'wreck', shape: rect(29, 12, 4, 2, 30), cover: 'heavy', movement: 'rough' },
  { id: 'pipes', shape: rect(19, 40, 6, 1, -20), cover: 'light', movement: 'rough' },
  { id: 'scrub', shape: circle(9, 36, 3.5), cover: 'light', movement: 'rough' },
  { id: 'slag', shape: polygon([36, 5], [42, 4], [44, 9], [40, 12], [35, 9]), cover: 'light', movement: 'rough' },
  { id: 'mire', shape: circle(29, 42, 3), movement: 'rough' },
  { id: 'crates', shape: rect(11, 8, 2, 2, 15), cover: 'heavy', movement: 'impassable' },
];

/** Numbered models of one card, at the given places. */
const unit = (place: typeof red, id: string, card: Card, ...spots: [number, number][]): ModelSetup[] =>
  spots.map(([x, y], index) => place(`${id}${index + 1}`, { ...card, name: `${card.name} ${index + 1}` }, x, y));

/** Thirty models and twelve pieces of terrain, in the second round. */
export const battle: Request['board'] = {
  sides,
  terrain,
  models: [
    red('captain', wardens.captain, 15, 24),
    ...unit(red, 'rifleman', wardens.rifleman, [17, 19], [17, 27], [17, 30], [16, 15], [14, 33], [18, 11]),
    ...unit(red, 'marksman', wardens.marksman, [9, 36], [8, 11]),
    ...unit(red, 'lobber', wardens.lobber, [12, 20], [12, 28]),
    ...unit(red, 'pikeman', wardens.pikeman, [20, 23], [20.5, 36], [18, 36], [16, 38]),
    blue('cantor', choir.cantor, 35, 24),
    ...unit(blue, 'brute', choir.brute, [28.4, 19], [31, 31], [33, 16]),
    ...unit(blue, 'torch', choir.torch, [28, 27], [27, 8], [33, 39]),
    ...unit(
      blue,
      'scrapper',
      choir.scrapper,
      [30, 22],
      [32, 20],
      [29, 15.5],
      [33, 27],
      [29, 35],
      [32, 35],
      [36, 13],
      [37, 30],
    ),
  ],
  turn: { round: 2, side: 'red' },
};
