import { expect, it } from 'vitest';
import { a, attack, b, rule, wall } from '../scene.ts';

it('it needs contact: 0.05" is contact and 0.06" is not', async () => {
  expect((await rule([a(), b(0.05)], attack)).numbers).toEqual([10]);
  expect((await rule([a(), b(0.06)], attack)).violations).toMatchObject([{ rule: 'melee', measured: 0.06 }]);
});

it('a blow through a wall at a distance breaks only this rule', async () => {
  expect((await rule({ models: [a(), b(3)], terrain: [wall(12, { blocksSight: true })] }, attack)).broken).toEqual([
    'melee',
  ]);
});

it('cover does not count in melee, even if declared', async () => {
  expect((await rule([a(), b()], { ...attack, measured: { cover: 'heavy' } })).numbers).toEqual([10]);
});
