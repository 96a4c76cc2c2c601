import { expect, it } from 'vitest';
import { a, rule, runTo, strip } from '../table.ts';

const along = (...points) => rule([a()], { type: 'run', actor: 'a', path: points.map(([x, y]) => ({ x, y })) });

it('goes as far as the Run, for 2 AP', async () => {
  expect((await rule([a()], runTo(22))).model('a')).toMatchObject({ x: 22, state: { ap: 2, moved: ['run'] } });
  expect((await rule([a()], runTo(22.01))).broken).toEqual(['movement']);
});

it('may list points along its line', async () => {
  expect((await along([13, 11], [16, 12])).status).toBe('resolved');
});

it('may not bend, however slightly, or turn back', async () => {
  expect((await along([15, 10.1], [20, 10])).broken).toEqual(['run']);
  expect((await along([16, 10], [14, 10], [17, 10])).broken).toEqual(['run']);
});

it('crosses any terrain that is not impassable', async () => {
  const through = (nature) => rule({ models: [a()], terrain: [strip(15, nature)] }, runTo(20));
  expect((await through({ blocksSight: true, movement: 'rough' })).status).toBe('resolved');
  expect((await through({ movement: 'impassable' })).broken).toEqual(['movement']);
});
