import { expect, it } from 'vitest';
import { a, armed, attack, b, pike, rifle, rule } from '../scene.ts';

const aimed = { ...attack, aim: true };

it('1 more AP gives +2 AS to every shot of the group, and nothing to PW', async () => {
  const weapons = [
    { ...rifle, attacks: 2 },
    { ...rifle, id: 'pistol', as: 4 },
  ].map((weapon) => ({ ...weapon, group: 'guns' }));
  const ruling = await rule([a({ weapons }), b(3)], aimed, [14, 2, 15, 15]);
  expect([ruling.numbers, ruling.state('a').ap]).toEqual([[14, 9, 14, 10], 1]);
});

it('it needs both AP', async () => {
  expect((await rule([a({ weapons: [rifle], state: { ap: 1 } }), b(3)], aimed)).broken).toEqual(['action-points']);
});

it('a melee attack cannot be aimed, with reach or without', async () => {
  expect((await rule([a(), b()], aimed)).broken).toEqual(['aim']);
  expect((await rule([armed(pike), b(1)], aimed)).broken).toEqual(['aim']);
});

it('aiming leaves only the ranged groups to choose from', async () => {
  expect((await rule([armed(pike, rifle), b(1)], aimed)).numbers).toEqual([14]);
});

it('a reach weapon in an aimed group gains nothing', async () => {
  expect(
    (await rule([armed({ ...pike, group: 'g' }, { ...rifle, group: 'g' }), b(1)], aimed, [15, 15])).numbers,
  ).toEqual([10, 14]);
});
