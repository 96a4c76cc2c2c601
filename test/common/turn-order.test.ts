import { expect, it } from 'vitest';
import { a, attack, b, end, green, inRound, moveTo, red, rifle, rule } from '../dark-age/scene.ts';

const done = { state: { activated: true } };
const friend = red('f', 30, 30);

it('the first action makes a model active, and no other may act until it ends', async () => {
  const ruling = await rule(inRound([a(), friend, b(9)]), moveTo(11));
  expect(ruling.board.turn.active).toBe('a');
  expect((await rule(ruling.board, moveTo(31, 30, 'f'))).broken).toEqual(['turn-order']);
  expect((await rule(ruling.board, end('f'))).broken).toEqual(['turn-order']);
});

it('no model acts on the turn of another side, twice in a round, or between rounds', async () => {
  expect((await rule(inRound([a(), b(9)], { side: 'blue' }), moveTo(11))).broken).toEqual(['turn-order']);
  expect((await rule(inRound([a(done), friend, b(9)]), moveTo(11))).broken).toEqual(['turn-order']);
  expect((await rule(inRound([a(), b(9)], { side: undefined }), moveTo(11))).broken).toEqual(['turn-order']);
});

it('an action out of turn lists its other faults too', async () => {
  expect((await rule(inRound([a(), b(9)], { side: 'blue' }), attack)).broken).toEqual(['melee', 'turn-order']);
});

it('a model may end without acting, which takes its AP and passes the turn', async () => {
  const ruling = await rule(inRound([a(), friend, b(9)]), end());
  expect([ruling.state('a'), ruling.board.turn]).toEqual([
    { hp: 3, ap: 0, activated: true },
    { round: 1, side: 'blue' },
  ]);
});

it('spending the last AP does not end an activation', async () => {
  expect((await rule(inRound([a({ state: { ap: 1 } }), b(9)]), moveTo(11))).board.turn.active).toBe('a');
});

it('the turn goes to the next side with a model left, which may be the same', async () => {
  expect((await rule(inRound([a(), friend, b(9, done), green('g', 40, 40)]), end())).board.turn.side).toBe('green');
  expect((await rule(inRound([a(), friend, b(9, done)]), end())).board.turn).toEqual({ round: 1, side: 'red' });
  expect((await rule(inRound([a(), b(9, done)]), end())).board.turn).toEqual({ round: 1 });
});

it('the removal of the active model ends its activation', async () => {
  const ruling = await rule(inRound([a({ weapons: [rifle], state: { hp: 1 } }), friend, b(3)]), attack, [20, 15]);
  expect(ruling.board.turn).toEqual({ round: 1, side: 'blue' });
});

it('without turn any model acts, and no turn appears', async () => {
  expect((await rule([a(done), b(9)], moveTo(11))).board.turn).toBeUndefined();
});
