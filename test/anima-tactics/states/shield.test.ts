import { expect, it } from 'vitest';
import { a, attack, b, inState, lifeOf, rule, stands } from '../table.ts';

it.each([
  [0, 9],
  [1, 13],
  [3, 13],
])('at level %i leaves %i life after a hit for 7', async (level, life) => {
  expect(lifeOf(await rule([a(), b(0, inState('shield', level))], attack, [7], stands))).toBe(life);
});
