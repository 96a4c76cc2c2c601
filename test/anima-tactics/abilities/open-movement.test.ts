import { expect, it } from 'vitest';
import { a, having, rule, strip, walkTo } from '../table.ts';

const cross = async (card, movement) =>
  (await rule({ models: [a(card)], terrain: [strip(14, { movement })] }, walkTo(18))).broken;

it('ignores rough terrain, but not impassable', async () => {
  const nimble = having('Open Movement');
  expect([await cross(nimble, 'rough'), await cross({}, 'rough'), await cross(nimble, 'impassable')]).toEqual([
    [],
    ['movement'],
    ['movement'],
  ]);
});
