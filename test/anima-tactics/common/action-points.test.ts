import { expect, it } from 'vitest';
import { a, attack, b, charge, escapeTry, rule, runTo, seek, stands, walkTo } from '../table.ts';

it.each([
  [attack, 0, 2],
  [charge, 4, 2],
  [walkTo(12), 4, 1],
  [runTo(12), 4, 2],
  [escapeTry, 0, 1],
  [seek, 4, 1],
])('needs the whole cost of %j', async (action, gap, cost) => {
  expect((await rule([a({ state: { ap: cost - 1 } }), b(gap)], action)).broken).toEqual(['action-points']);
  expect((await rule([a({ state: { ap: cost } }), b(gap)], action, [1], stands)).model('a').state.ap).toBe(0);
});

it('keeps what is left after an activation', async () => {
  const board = { models: [a({ state: { ap: 3 } }), b(5)], turn: { round: 1, side: 'red' } };
  expect((await rule(board, { type: 'end-activation', actor: 'a' })).model('a').state.ap).toBe(3);
});
