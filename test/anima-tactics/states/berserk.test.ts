import { expect, it } from 'vitest';
import { a, attack, b, counters, dodges, inState, lifeOf, rule, stands } from '../table.ts';

it.each([
  [0, 9],
  [1, 7],
])('at level %i leaves its target %i life', async (level, life) => {
  expect(lifeOf(await rule([a(inState('berserk', level)), b()], attack, [7], stands))).toBe(life);
});

it.each([dodges, counters])('may not react with %j', async (choices) => {
  expect((await rule([a(), b(0, inState('berserk'))], attack, [7], choices)).broken).toEqual(['berserk']);
});
