import { expect, it } from 'vitest';
import { a, b, green, inRound, rule, startRound } from '../dark-age/scene.ts';

const threeSides = [a(), b(9), green('g', 30, 30)];

it('on a board without turns it starts round 1, and the lowest d20 goes first', async () => {
  const ruling = await rule([a(), b(9)], startRound, [12, 3]);
  expect(ruling.board.turn).toEqual({ round: 1, side: 'blue' });
  expect(ruling.rolls).toMatchObject([{ purpose: 'initiative', die: 20, side: 'red' }, { side: 'blue' }]);
});

it('sides roll in the order of sides', async () => {
  expect(
    (await rule({ models: [a(), b(9)], sides: [{ id: 'blue' }, { id: 'red' }] }, startRound, [3, 12])).board.turn.side,
  ).toBe('blue');
});

it('only the sides tied for best roll again', async () => {
  const ruling = await rule(threeSides, startRound, [4, 9, 4, 7, 7, 15, 2]);
  expect(ruling.rolls.map(({ side }) => side)).toEqual(['red', 'blue', 'green', 'red', 'green', 'red', 'green']);
  expect(ruling.board.turn.side).toBe('green');
  expect((await rule(threeSides, startRound, [9, 9, 4])).board.turn.side).toBe('green');
});

it('it adds 1 to the round, restores AP, and clears used, charged and activated', async () => {
  const state = { hp: 2, ap: 0, morale: 'panic', used: { sword: 1 }, charged: ['b'], activated: true };
  const ruling = await rule({ models: [a({ state }), b(9)], turn: { round: 3 } }, startRound, [1, 2]);
  expect([ruling.board.turn.round, ruling.state('a')]).toEqual([4, { hp: 2, ap: 3, morale: 'panic' }]);
});

it('it is illegal during a round', async () => {
  expect((await rule(inRound([a(), b(9)]), startRound)).broken).toEqual(['initiative']);
});

it('a winner with nothing to activate passes the turn on', async () => {
  const models = [a({ state: { removed: true } }), b(9)];
  expect((await rule({ models, options: { scoring: 'manual' } }, startRound, [1, 2])).board.turn.side).toBe('blue');
});
