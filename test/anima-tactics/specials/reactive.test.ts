import { describe, expect, it } from 'vitest';
import { define, on } from '../../abilities/clauses.ts';
import { verify } from '../../games/forgery.ts';
import { OfflineGame } from '../../games/offline-game.ts';
import { a, b, giveState, having, inState, rule, send, special, use } from '../table.ts';

const brace = (reactive, card) => a({ ...special('effect', { reactive, effects: [giveState('shield')] }), ...card });
const boardOf = (model, turn) => ({ models: [model, b(4)], turn: { round: 1, ...turn } });
const bIsActive = { side: 'blue', active: 'b' };
const legalOn = async (board) => (await send('legal-actions', { board, actor: 'a' })).body;

it.each([
  ["in an enemy's activation", bIsActive, {}],
  ['before the enemy has picked a model', { side: 'blue' }, {}],
  ["in its own side's turn", { side: 'red' }, {}],
  ['after its own activation', { side: 'blue' }, { activated: true }],
])('a reactive special is used %s, and the turn stays as it was', async (_when, turn, state) => {
  const board = boardOf(brace(true, { state }), turn);
  const ruling = await rule(board, use);
  expect(ruling.board.turn).toEqual(board.turn);
  expect(ruling.model('a').state).toEqual({ ...state, life: 14, ap: 2, counters: { shield: 1 } });
});

it('any other special waits for its turn', async () => {
  expect((await rule(boardOf(brace(false), bIsActive), use)).broken).toEqual(['turn-order']);
});

it('it is not used between rounds, nor by a paralyzed model', async () => {
  expect((await rule(boardOf(brace(true), {}), use)).broken).toEqual(['turn-order']);
  expect((await rule(boardOf(brace(true, inState('paralyzed')), bIsActive), use)).broken).toEqual(['paralyzed']);
});

it('legal-actions offers it out of turn, and nothing else', async () => {
  const { actions, moves } = await legalOn(boardOf(brace(true), bIsActive));
  expect([actions.map(({ action }) => action), moves]).toEqual([[use, { ...use, target: 'b' }], []]);
  expect((await legalOn(boardOf(brace(false), bIsActive))).actions).toEqual([]);
});

it('a side uses it out of turn in a stored game, which verifies', async () => {
  const game = OfflineGame.open('anima-tactics', { board: boardOf(brace(true), bIsActive) });
  game.send('red', 'action', { action: use });
  expect([game.state.board.turn.active, game.state.board.models[0].state.ap]).toEqual(['b', 2]);
  expect((await verify(await game.exported())).valid).toBe(true);
});

it('by option it answers an attack that has been declared, and counts against it', async () => {
  const [blow, models] = [{ type: 'attack', actor: 'b', target: 'a' }, [brace(true), b()]];
  const choices = { 'a.response': { option: 'a', special: 's' }, 'a.reaction': 'none' };
  const answered = await rule({ models, options: { reactiveResponses: true } }, blow, [8], choices);
  expect(answered.model('a').state).toMatchObject({ life: 12, ap: 2 });
  expect((await rule(models, blow, [8], choices)).unused.choices).toEqual(['a.response']);
});

describe('a model in reserve whose ability waits for its activation', () => {
  const dive = define('dive', on('activation-start', { from: ['reserve'], if: { has: 'haste' } }, { type: 'place' }));
  const away = (card) => a({ x: undefined, y: undefined, ...having(dive), ...card });
  const [activate, end] = [
    { type: 'activate', actor: 'a' },
    { type: 'end-activation', actor: 'b' },
  ];

  it('keeps its turn, and comes back in it', async () => {
    const { board } = await rule(boardOf(away(inState('haste')), bIsActive), end);
    expect((await legalOn(board)).actions.map(({ action }) => action)).toEqual([activate]);
    const ruling = await rule(board, activate, [], { 'a.dive-point': { point: { x: 30, y: 30 } } });
    expect([ruling.model('a').x, ruling.board.turn.active]).toEqual([30, 'a']);
  });

  it("has none while the ability's condition fails", async () => {
    expect((await rule(boardOf(away(), bIsActive), end)).board.turn).toEqual({ round: 1 });
  });

  it('is not placed between rounds, and does not hold up the next', async () => {
    const board = boardOf(away(inState('haste', 2)), {});
    expect((await rule(board, { type: 'place', actor: 'a', to: { x: 5, y: 5 } })).broken).toEqual(['deployment']);
    expect((await rule(board, { type: 'start-round' }, [9, 2])).board.turn.side).toBe('red');
  });
});
