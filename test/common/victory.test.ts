import { expect, it } from 'vitest';
import {
  a,
  attack,
  b,
  blue,
  effect,
  end,
  green,
  inReserve,
  inRound,
  mortar,
  moveTo,
  red,
  rule,
  startRound,
  wound,
} from '../dark-age/scene.ts';
import { firstRulerOf } from '../support/rulings.ts';

const ruleFirst = firstRulerOf('dark-age');
const lastModel = (card = {}) => b(0, { state: { hp: 1, activated: true }, ...card });
const finish = (models, round = 8, options = undefined) => rule(inRound(models, { round }, options), end());

it('the last side with models wins at once, and then every action breaks this rule', async () => {
  const ruling = await rule(inRound([a({ cost: 40 }), lastModel()]), attack, [1]);
  expect(ruling.board.result).toEqual({ winner: 'red', reason: 'elimination', scores: { red: 40, blue: 0 } });
  for (const action of [moveTo(11), end(), startRound, effect('a', wound(1))]) {
    expect((await rule(ruling.board, action)).broken).toEqual(['victory']);
  }
});

it('the game goes on while two of three sides are left', async () => {
  expect((await rule(inRound([a(), lastModel(), green('g', 30, 30)]), attack, [1])).board.result).toBeUndefined();
});

it('a board without turn has no result', async () => {
  expect((await rule([a(), lastModel()], attack, [1])).board.result).toBeUndefined();
});

it('if every model dies it is a draw', async () => {
  const ruling = await rule(
    inRound([a({ weapons: [mortar], state: { hp: 1 } }), b(1, { state: { hp: 1 } })]),
    attack,
    [5, 15, 15],
    { 'a.blast': { point: { x: 12, y: 10 } } },
  );
  expect(ruling.board.result).toMatchObject({ draw: true, reason: 'elimination' });
});

it('after round 8 the greatest cost on the table wins, with 1 for no cost; version 1 counted reserves', async () => {
  const models = [
    a({ cost: 2 }),
    lastModel(),
    inReserve(blue('c', 0, 0, { cost: 1.5 })),
    red('f', 30, 30, { cost: 9, state: { removed: true } }),
  ];
  expect((await finish(models)).board.result).toEqual({ winner: 'red', reason: 'rounds', scores: { red: 2, blue: 1 } });
  expect(ruleFirst(inRound(models, { round: 8 }), end()).board.result).toEqual({
    winner: 'blue',
    reason: 'rounds',
    scores: { red: 2, blue: 2.5 },
  });
  expect((await finish(models, 7)).board.result).toBeUndefined();
});

it('equal scores draw, and the option rounds sets the last round', async () => {
  const ruling = await finish([a(), lastModel()], 2, { rounds: 2 });
  expect(ruling.board.result).toMatchObject({ draw: true, reason: 'rounds' });
  expect(ruling.options).toEqual(['rounds', 'scoring']);
});

it('with manual scoring the rules set no result', async () => {
  const scoring = 'manual';
  expect((await finish([a(), lastModel()], 8, { scoring })).board.result).toBeUndefined();
  expect((await rule(inRound([a(), lastModel()], {}, { scoring }), attack, [1])).board.result).toBeUndefined();
});

it('a board with no models never ends', async () => {
  expect(
    (await rule({ models: [], sides: [{ id: 'red' }, { id: 'blue' }], turn: { round: 8 } }, startRound, [1, 2])).board
      .result,
  ).toBeUndefined();
});

const afterLastRound = (models, options = {}) => ({ models, turn: { round: 3 }, options: { rounds: 3, ...options } });

it('start-round after the last round scores the game, with no die; version 1 started another', async () => {
  const board = afterLastRound([a({ cost: 2 }), b(5)]);
  const ruling = await rule(board, startRound);
  expect(ruling.board).toMatchObject({ turn: { round: 3 }, result: { winner: 'red', reason: 'rounds' } });
  expect(ruling.options).toEqual(['rounds', 'scoring']);
  const { turn, result } = ruleFirst(board, startRound, [1, 2]).board;
  expect([turn, result]).toEqual([{ round: 4, side: 'red' }, undefined]);
});

it('that scoring waits for no reserve, and names a wiped-out side as such, once', async () => {
  const unplaced = await rule(afterLastRound([a(), inReserve(b(5, { cost: 9 }))]), startRound);
  expect(unplaced.board.result).toMatchObject({ winner: 'red', reason: 'rounds' });
  const wipedOut = await rule(afterLastRound([a(), b(5, { state: { removed: true } })]), startRound);
  expect([wipedOut.board.result.reason, wipedOut.steps.length]).toEqual(['elimination', 1]);
});

it('the last round cannot be cut short by start-round', async () => {
  expect((await rule(inRound([a(), b(5)], { round: 8 }), startRound)).broken).toEqual(['initiative']);
});

it('with manual scoring the players may go on past the last round', async () => {
  const ruling = await rule(afterLastRound([a(), b(5)], { scoring: 'manual' }), startRound, [1, 2]);
  expect([ruling.board.turn.round, ruling.options]).toEqual([4, ['scoring']]);
});

it('the final scoring gives the totals', async () => {
  const ruling = await finish([a({ cost: 30 }), lastModel({ cost: 12.5 })]);
  expect(ruling.summary).toContain('(red 30, blue 12.5)');
});
