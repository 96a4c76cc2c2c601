import { expect, it } from 'vitest';
import { a, attack, b, inState, rule, stands } from '../table.ts';

it.each([
  [0, 12],
  [1, 8],
  [2, 8],
])('at level %i makes a 7 into %i', async (level, total) => {
  expect((await rule([a(inState('blind', level)), b()], attack, [7], stands)).rollsFor('attack')).toMatchObject([
    { total },
  ]);
});
