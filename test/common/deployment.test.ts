import { expect, it } from 'vitest';
import { legalActions } from '../../src/index.ts';
import { a, act, attack, b, blue, end, inReserve, inRound, red, rule, startRound, wall } from '../dark-age/scene.ts';
import { firstRulerOf } from '../support/rulings.ts';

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

it('no round starts while a side has only reserves; in version 1 one did', async () => {
  const fallen = red('f', 30, 30, { state: { removed: true } });
  for (const board of [{ models: [waiting, b(9)] }, { models: [waiting, fallen, b(9)], turn: { round: 2 } }]) {
    const { violations } = await rule(board, startRound, [1, 2]);
    expect(violations).toMatchObject([{ rule: 'deployment', text: expect.stringMatching(/^red has no model/) }]);
    expect(firstRulerOf('dark-age')(board, startRound, [1, 2]).status).toBe('resolved');
  }
});

it('one model on the table is enough, and a side with none alive holds nobody up', async () => {
  const wipedOut = { ...blue('g', 40, 40, { state: { removed: true } }), side: 'green' };
  expect((await rule([waiting, red('f', 30, 30), b(9), wipedOut], startRound, [1, 2, 3])).status).toBe('resolved');
});

it('the legal actions name the reserves that can be placed, which is only between rounds', () => {
  const reservesAt = (turn) => legalActions('dark-age', { board: { models: [waiting, b(9)], turn } }).reserves;
  expect(reservesAt({ round: 0 })).toEqual([{ actor: 'a', text: expect.stringContaining('"place"') }]);
  expect(reservesAt({ round: 1, side: 'blue' })).toBeUndefined();
});
