import { expect, it } from 'vitest';
import { a, b, inState, lifeOf, nextRound } from '../table.ts';

it.each([
  [0, 5, 5],
  [1, 5, 7],
  [3, 5, 7],
  [1, 13, 14],
])('at level %i takes %i life to %i in a round', async (level, life, healed) => {
  expect(lifeOf(await nextRound([a(inState('healing', level, { life })), b(5)]), 'a')).toBe(healed);
});
