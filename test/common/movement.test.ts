import { expect, it } from 'vitest';
import { a, blue, moveTo, red, rule, wall } from '../dark-age/scene.ts';

const over = (terrain, action) => rule({ models: [a()], terrain }, action);
const along = (...points) => ({ type: 'move', actor: 'a', path: points.map(([x, y]) => ({ x, y })) });
const rough = (x, width) => wall(x, { movement: 'rough' }, { width });

it('a move of exactly MV costs 1 AP, and a longer one is illegal', async () => {
  expect((await over([], moveTo(14))).model('a')).toMatchObject({ x: 14, y: 10, state: { ap: 2 } });
  expect((await over([], moveTo(14.01))).violations).toMatchObject([{ rule: 'movement', measured: 4.01, limit: 4 }]);
});

it('a path is as long as its legs', async () => {
  expect((await over([], along([12, 10], [12, 12]))).model('a')).toMatchObject({ x: 12, y: 12 });
  expect((await over([], along([13, 10], [11.9, 10]))).broken).toEqual(['movement']);
});

it('the part that the center spends in rough terrain counts double, once where pieces overlap', async () => {
  expect((await over([rough(11.5, 1), rough(11.6, 0.5)], moveTo(13))).status).toBe('resolved');
  expect((await over([rough(11.5, 1)], moveTo(13.1))).broken).toEqual(['movement']);
  expect((await over([wall(12, { movement: 'rough' }, { y: 13.2 })], moveTo(14))).status).toBe('resolved');
});

it('it passes through friends but cannot end on one', async () => {
  expect((await rule([a(), red('f', 12, 10)], moveTo(14))).status).toBe('resolved');
  expect((await rule([a(), red('f', 12, 10)], moveTo(12.9))).broken).toEqual(['movement']);
});

it('it may cut 0.05" into an enemy or impassable terrain, and no more', async () => {
  expect((await rule([a(), blue('b', 12, 10.95)], moveTo(14))).status).toBe('resolved');
  expect((await rule([a(), blue('b', 12, 10.94)], moveTo(14))).broken).toEqual(['movement']);
  expect((await over([wall(12, { movement: 'impassable' }, { y: 13.45 })], moveTo(14))).status).toBe('resolved');
  expect((await over([wall(12, { movement: 'impassable' }, { y: 13.44 })], moveTo(14))).broken).toEqual(['movement']);
});

it('the base stays on the table all the way', async () => {
  expect((await rule([red('a', 2, 10)], moveTo(0.5))).status).toBe('resolved');
  expect((await rule([red('a', 2, 10)], along([0.4, 10], [2, 10]))).broken).toEqual(['movement']);
});

it('a lasting modifier changes MV', async () => {
  expect(
    (await rule([a({ state: { modifiers: [{ stat: 'mv', value: 2, lasts: 'round' }] } })], moveTo(16))).status,
  ).toBe('resolved');
});
