import { expect, it } from 'vitest';
import { a, attack, b, counters, inState, lifeOf, rule, runTo, stands } from '../table.ts';

it.each([
  [0, 14],
  [1, 12],
  [3, 12],
])('at level %i leaves %i life after a run', async (level, life) => {
  expect(lifeOf(await rule([a(inState('poison', level))], runTo(15)), 'a')).toBe(life);
});

it('counts the AP of a reaction, past Armor', async () => {
  expect(lifeOf(await rule([a(), b(0, inState('poison'))], attack, [1, 5, 1], counters))).toBe(11);
});

it('lets the action finish before it kills', async () => {
  const ruling = await rule([a(inState('poison', 1, { life: 2 })), b()], attack, [7], stands);
  expect([lifeOf(ruling), ruling.model('a').state.removed]).toEqual([9, true]);
});
