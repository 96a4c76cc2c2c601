import { expect, it } from 'vitest';
import { legalActions } from '../../src/index.ts';
import { blue, inReserve, red } from '../dark-age/scene.ts';
import { OfflineGame } from '../games/offline-game.ts';
import { ZONES, zoned } from './field.ts';

const reds = ['a', 'c', 'd'].map((id) => inReserve(red(id, 0, 0, { cost: 10 })));
const forces = [...reds, inReserve(blue('b', 0, 0))];
const rect = (x, y, width, depth) => ({ type: 'rect', x, y, width, depth });
const redIn = (shape, models = forces, more = {}) => zoned(models, { zones: [{ side: 'red', shape }, ZONES[1]] }, more);
const codesOf = (board) => (legalActions('dark-age', { board, points: false }).warnings ?? []).map(({ code }) => code);
const opening = (body) => () => OfflineGame.open('dark-age', body);
const lake = { terrain: [{ id: 'lake', shape: rect(10, 4, 6, 6), movement: 'impassable' }] };
const REDS_TURN = { turn: { round: 1, side: 'red' } };

it.each([
  ['no zone', zoned(forces, { zones: [ZONES[1]] }), ['no-zone'], /red has no deployment zone/],
  ['a zone off the table', redIn(rect(100, 4, 10, 8)), ['no-room', 'off-table'], /no room to deploy/],
  ['a zone narrower than a base', redIn(rect(24, 4, 48, 0.9)), ['no-room'], /no room to deploy/],
  ['a zone in a lake', redIn(rect(10, 4, 4, 4), forces, lake), ['no-room'], /no room to deploy/],
  ['room for only some', redIn(rect(24, 4, 2.5, 1.2)), ['no-room'], /for 1 of the 3 models/],
  ['the turn before it has deployed', zoned(forces, {}, REDS_TURN), ['not-deployed'], /"round": 0/],
])('a side with %s is warned of, and no game is created', (_, board, codes, cause) => {
  expect(codesOf(board)).toEqual(codes);
  expect(opening({ board })).toThrow(cause);
});

it.each([
  ['a rect placed by its corner', redIn(rect(0, 0, 48, 8)), ['off-table']],
  ['a quarter circle in a corner', redIn({ type: 'circle', x: 0, y: 0, radius: 12 }), []],
  ['a zone that just holds its side', redIn(rect(24, 4, 3, 1)), []],
  [
    'no zone for a side of infiltrators',
    zoned([{ ...reds[0], abilities: ['Infiltrate'] }, forces[3]], { zones: [ZONES[1]] }),
    [],
  ],
])('%s can be played', (_, board, codes) => {
  expect(codesOf(board)).toEqual(codes);
  expect(opening({ board })).not.toThrow();
});

it('a game that awaits its forces needs a zone for each, and refuses a force that does not fit', () => {
  const sides = [{ id: 'red' }, { id: 'blue' }];
  expect(opening({ board: zoned([], { zones: [ZONES[1]] }, { sides }), limit: 500 })).toThrow(/no deployment zone/);
  expect(opening({ board: zoned([], {}, { sides, ...REDS_TURN }), limit: 500 })).toThrow(/has not deployed/);
  const game = OfflineGame.open('dark-age', { board: redIn(rect(24, 4, 2.5, 1.2), [], { sides }), limit: 500 });
  expect(() => game.send('red', 'force', { models: reds })).toThrow(/models.*no room/);
  expect(game.send('red', 'force', { models: reds.slice(1) }).payload.awaiting).toEqual(['blue']);
});
