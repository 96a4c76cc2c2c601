import { expect, it } from 'vitest';
import { a, attack, b, rule, seek, stands } from '../table.ts';

it('ends the game when one side is left', async () => {
  const ruling = await rule(
    { models: [a(), b(0, { state: { life: 1 } })], turn: { round: 1, side: 'red' } },
    attack,
    [7],
    stands,
  );
  expect(ruling.board.result).toMatchObject({ winner: 'red', reason: 'elimination' });
  expect((await rule(ruling.board, seek)).broken).toEqual(['victory']);
});

it.each([
  [9, undefined],
  [10, 'blue'],
])('after round %i, the winner by levels is %s', async (round, winner) => {
  const models = [a({ cost: 40 }), b(5, { cost: 55, state: { activated: true } })];
  expect(
    (await rule({ models, turn: { round, side: 'red' } }, { type: 'end-activation', actor: 'a' })).board.result?.winner,
  ).toBe(winner);
});
