import { describe, expect, it } from 'vitest';
import { carryTheFlag } from '../../src/engine/match/scenarios/clauses.ts';
import { scenarios } from '../../src/engine/match/scenarios/shipped.ts';
import { a, b, blue, end, inReserve, inRound, playOut, red, rule } from '../dark-age/scene.ts';
import { OfflineGame } from '../games/offline-game.ts';
import { post } from '../support/api.ts';
import { reasonsOf } from './field.ts';

const DONE = { state: { activated: true } };
const inScenario = (id, models, more = {}) => ({
  ...scenarios.find((scenario) => scenario.id === id).board,
  terrain: [],
  models,
  turn: { round: 2, side: 'red' },
  ...more,
});
const twoRounds = { options: { rounds: 2 } };
const scoredNow = (game) => game.send('judge', 'result', { scoreNow: true }).payload.result;

describe('breakout', () => {
  const [runner, guard] = [red('a', 5, 45, { cost: 30 }), blue('b', 40, 45, DONE)];
  const laggard = red('c', 5, 5, { cost: 80, ...DONE });
  const leave = { type: 'use', actor: 'a', ability: 'break-out' };

  it('blue scores for those that stayed, in whichever round is the last', async () => {
    const { board } = await rule(inScenario('breakout', [runner, laggard, guard], twoRounds), leave);
    expect(board.result).toEqual({ winner: 'blue', reason: 'rounds', scores: { red: 30, blue: 40 } });
  });

  it('and when the game is scored as it stands, counting one that never came on', () => {
    const board = inScenario('breakout', [runner, inReserve(laggard), guard]);
    expect(scoredNow(OfflineGame.open('dark-age', { board })).scores).toEqual({ red: 0, blue: 55 });
  });

  it('but not twice, if a judge scores a finished game', () => {
    const game = OfflineGame.open('dark-age', { board: inScenario('breakout', [runner, laggard, guard], twoRounds) });
    game.send('red', 'action', { action: leave });
    expect(scoredNow(game).scores).toEqual({ red: 30, blue: 40 });
  });

  it('ends as the last red model leaves, but not while one is still to come', async () => {
    const { board } = await rule(inScenario('breakout', [runner, guard]), leave);
    expect(board.result).toEqual({ winner: 'red', reason: 'left-table', scores: { red: 30, blue: 0 } });
    const waiting = await rule(inScenario('breakout', [runner, inReserve(laggard), guard]), leave);
    expect(waiting.board.result).toBeUndefined();
  });
});

it('no shipped scenario ties a clause to the number of a round', () => {
  for (const { board } of scenarios) expect(JSON.stringify(board.scenario)).not.toMatch(/"round":/);
});

it('a clause that would roll at the end of the game is passed over whole, and the ruling says so', async () => {
  const score = { type: 'score', amount: 1 };
  const atTheEnd = (id, ...effects) => ({ id, clauses: [{ type: 'trigger', on: 'game-end', do: effects }] });
  const abilities = [atTheEnd('gamble', score, { type: 'roll', do: [score] }), atTheEnd('sure', score)];
  const ruling = await rule({ ...inRound([a({ abilities }), b(20, DONE)]), options: { rounds: 1 } }, end());
  expect(ruling.board.result.scores).toEqual({ red: 1, blue: 0 });
  expect(ruling.summary).toMatch(/gamble does nothing for a/i);
});

it('a tie-break gives the costs that decided it', async () => {
  const endWith = async (cost) =>
    (await rule(inScenario('annihilation', [a({ cost }), b(20, { cost: 20, ...DONE })], twoRounds), end())).summary;
  expect(await endWith(35)).toMatch(/cost on the table \(red 35, blue 20\), as the points are level \(red 0, blue 0\)/);
  expect(await endWith(20)).toMatch(/draw: the cost on the table is level \(red 20, blue 20\)/);
});

describe('the flag', () => {
  const board = inScenario('flag', [red('a', 24, 23), blue('b', 40, 45, DONE)]);
  const take = (ability = carryTheFlag.id) => ({ type: 'use', actor: 'a', ability });

  it('cannot be taken while it is carried, which is the only reason given', async () => {
    expect(reasonsOf(await playOut(board, take(), take()))).toBe('a is already carrying flag.');
  });

  it('is named, with its carrier, as the cause of a score', async () => {
    expect((await playOut(board, take(), end())).summary).toMatch(/red scores 1 for a \(Take the Flag\) and has 1/);
  });

  it('is suggested for a name that drops a word', async () => {
    const { body } = await post('/v1/dark-age/resolve', { board, action: take('take-flag') });
    expect(body.detail).toMatch(/the nearest is "take-the-flag"/);
  });
});
