import { expect, it } from 'vitest';
import { a, act, attack, b, blue, end, inReserve, inRound, red, rule, wall } from '../dark-age/scene.ts';

const waiting = inReserve(a());
const place = (x, y = 10) => ({ ...act('place'), to: { x, y } });

it('between rounds a reserve is set down at no cost', async () => {
  const ruling = await rule({ models: [waiting, b(9)], turn: { round: 1 } }, place(5));
  expect(ruling.model('a')).toMatchObject({ x: 5, y: 10, state: { ap: 3 } });
  expect(ruling.board.turn).toEqual({ round: 1 });
});

it('not during a round, and not twice', async () => {
  expect((await rule(inRound([waiting, red('f', 30, 30), b(9)]), place(5))).broken).toEqual(['deployment']);
  expect((await rule([a()], place(5))).broken).toEqual(['deployment']);
});

it('it may touch a friend, but not an enemy, another base, impassable terrain or the floor', async () => {
  const board = { models: [waiting, b(9), red('f', 30, 10)], terrain: [wall(5, { movement: 'impassable' })] };
  expect((await rule(board, place(29))).status).toBe('resolved');
  for (const x of [18.95, 29.5, 5.5, 0.4]) {
    expect((await rule(board, place(x))).broken).toEqual(['deployment']);
  }
});

it('a reserve does not hold up the round, and counts as alive', async () => {
  const ruling = await rule(inRound([a(), b(0, { state: { hp: 1 } }), inReserve(blue('c', 0, 0))]), attack, [1]);
  expect(ruling.board.result).toBeUndefined();
  expect((await rule(ruling.board, end())).board.turn).toEqual({ round: 1 });
});
