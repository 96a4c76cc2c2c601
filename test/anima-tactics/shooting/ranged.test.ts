import { expect, it } from 'vitest';
import { archer, attack, b, lifeOf, model, optionsOf, rule, stands, strip } from '../table.ts';

const neighbor = (side) => model('c', side, 10, 11);

it('forbids a shot while engaged, even after an escape', async () => {
  expect((await rule([archer(), b(8), neighbor('blue')], attack)).broken).toEqual(['ranged']);
  expect((await rule([archer({ state: { escaped: true } }), b(8), neighbor('blue')], attack)).broken).toEqual([
    'ranged',
  ]);
});

it('allows a shot beside a friend', async () => {
  expect(lifeOf(await rule([archer(), b(8), neighbor('red')], attack, [7], stands))).toBe(9);
});

it('lets a shooter fight in melee, open to a counterattack', async () => {
  expect(optionsOf(await rule([archer(), b()], attack))).toContain('counterattack');
});

it('lists every fault of a shot', async () => {
  const board = { models: [archer(), b(20), neighbor('blue')], terrain: [strip(15, { blocksSight: true })] };
  expect((await rule(board, attack)).broken).toEqual(['attack', 'ranged', 'sight']);
});
