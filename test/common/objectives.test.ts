import { describe, expect, it } from 'vitest';
import { scoredAsItStands } from '../../src/engine/match/from-board.ts';
import { scenarios } from '../../src/engine/match/scenarios/shipped.ts';
import { games } from '../../src/rulesets/index.ts';
import {
  a,
  attack,
  b,
  blue,
  effect,
  end,
  green,
  moveTo,
  playOut,
  red,
  reply,
  rule,
  startRound,
  wound,
} from '../dark-age/scene.ts';
import { place, ZONES } from '../match/field.ts';
import { post } from '../support/api.ts';

const done = { state: { activated: true } };
const well = { id: 'well', x: 12, y: 10 };
const far = (card = {}) => blue('b', 40, 30, { ...done, ...card });

/** `a` is the last to activate in round 2. */
const closing = (models, scenario, more = {}) => ({ models, scenario, turn: { round: 2, side: 'red' }, ...more });
const ended = (...given) => rule(closing(...given), end());
const LAST = { options: { rounds: 2 } };

describe('control', () => {
  it('goes to the side with more models in range than any other, in a step that names all that were counted', async () => {
    const models = [a(), red('c', 12, 12, done), blue('b', 14, 10, done), green('g', 12, 8, done), far({ id: 'x' })];
    const { board, steps, summary } = await ended(models, { objectives: [{ ...well, points: 2 }] });
    expect(board.scores).toEqual({ red: 2, blue: 0, green: 0 });
    expect(steps.filter(({ type }) => type === 'score')).toMatchObject([
      { rule: 'objectives', objective: 'well', side: 'red', amount: 2, models: ['a', 'c', 'b', 'g'] },
    ]);
    expect(summary).toMatch(/red holds well with a and c, scores 2 and has 2/);
  });

  it('counts neither the dead nor a model that an ability leaves out', async () => {
    const abilities = [{ id: 'mindless', clauses: [{ type: 'standing', forbid: ['control-objective'] }] }];
    const models = [a(), blue('b', 14, 10, { ...done, abilities }), blue('x', 12, 12, { state: { removed: true } })];
    expect((await ended(models, { objectives: [well] })).board.scores).toEqual({ red: 1, blue: 0 });
  });

  it('counts a model that has the same id as the objective', async () => {
    expect((await ended([a(), far()], { objectives: [{ ...well, id: 'a' }] })).board.scores.red).toBe(1);
  });

  it('scores nothing during a round, or again as the next starts', async () => {
    const board = closing([a(), far()], { objectives: [well] });
    expect((await rule(board, moveTo(11))).board.scores).toEqual({ red: 0, blue: 0 });
    expect((await playOut(board, end(), [startRound, [1, 2]])).board.scores).toEqual({ red: 1, blue: 0 });
  });

  it('at the end of the game scores only then, even if the rounds are cut short between two', async () => {
    const { board } = await ended([a(), far()], {
      objectives: [well, { ...well, id: 'hill', when: 'game-end', points: 5 }],
    });
    expect(board.scores.red).toBe(1);
    expect((await rule({ ...board, ...LAST }, startRound)).board.result.scores).toEqual({ red: 6, blue: 0 });
  });
});

describe('the result', () => {
  it('on level points goes to the greater cost left, and is otherwise a draw', async () => {
    const level = (cost) => ended([a(), far({ cost })], { objectives: [well] }, { ...LAST, scores: { blue: 1 } });
    expect((await level(2)).board.result).toEqual({ winner: 'blue', reason: 'rounds', scores: { red: 1, blue: 1 } });
    expect((await level(1)).board.result.draw).toBe(true);
  });

  it('does not come by the target while the lead is shared, or the players keep the score', async () => {
    const withTarget = (more) => ended([a(), far()], { objectives: [well], target: 1 }, more);
    expect((await withTarget({ scores: { blue: 1 } })).board.result).toBeUndefined();
    expect((await withTarget({ options: { scoring: 'manual' } })).board.result).toBeUndefined();
  });

  it('comes at once by elimination, whatever the score', async () => {
    const board = closing([a(), b(0, { state: { hp: 1 } })], { objectives: [well] }, { scores: { blue: 9 } });
    expect((await rule(board, attack, [1])).board.result).toMatchObject({ winner: 'red', reason: 'elimination' });
  });

  it('can be had in the middle of a round, with only what is due at the end of the game', () => {
    const objectives = [well, { ...well, id: 'hill', when: 'game-end', points: 5 }];
    const board = closing(
      [a(), far({ cost: 9 })],
      { objectives },
      { scores: { blue: 4 }, options: { scoring: 'manual' } },
    );
    expect(scoredAsItStands(games['dark-age'], board).result).toMatchObject({
      winner: 'red',
      scores: { red: 5, blue: 4 },
    });
  });

  it('has no scores beside it where the scenario cannot score', async () => {
    expect((await ended([a(), far()], { zones: ZONES })).board.scores).toBeUndefined();
  });
});

describe("a scenario's clauses", () => {
  const shipped = (id) => scenarios.find((scenario) => scenario.id === id).board.scenario;
  const use = (ability) => ({ type: 'use', actor: 'a', ability });

  it('score the cost of an enemy, however it dies', async () => {
    const board = closing([a(), b(5, { cost: 40 }), far({ id: 'x' })], shipped('annihilation'));
    expect((await rule(board, effect('b', wound(3)))).board.scores).toEqual({ red: 40, blue: 0 });
  });

  it('let a flag be carried, score for its carrier, and drop it where that falls', async () => {
    const board = closing([red('a', 24, 22.5), red('c', 5, 5, done), far()], shipped('flag'));
    const carried = await playOut(board, use('take-the-flag'), moveTo(24, 19), end());
    expect(carried.board.scenario.objectives).toMatchObject([{ x: 24, y: 19, carrier: 'a' }]);
    expect(carried.board.scores).toEqual({ red: 1, blue: 0 });
    const [flag] = (await rule(carried.board, effect('a', wound(3)))).board.scenario.objectives;
    expect(flag).toEqual({ id: 'flag', x: 24, y: 19, range: 1, points: 0 });
  });

  it('let nobody take a flag that is far off, or is being carried', async () => {
    expect((await rule(closing([red('a', 24, 22.4), far()], shipped('flag')), use('take-the-flag'))).status).toBe(
      'illegal',
    );
    const held = { ...shipped('flag'), objectives: [{ id: 'flag', x: 24, y: 24, carrier: 'b' }] };
    expect((await rule(closing([a(), b(0)], held), use('take-the-flag'))).status).toBe('illegal');
  });

  it('score an action at a marker, once a round', async () => {
    const board = closing([red('a', 14, 23, { stats: { ap: 4 } }), far()], shipped('beacons'));
    const stoked = await rule(board, use('stoke'));
    expect(stoked.board.scores).toEqual({ red: 1, blue: 0 });
    expect((await rule(stoked.board, use('stoke'))).status).toBe('illegal');
  });

  it('take a model off the table for good, while the rest of its side plays on', async () => {
    const { board, next } = await rule(
      closing(
        [red('a', 9, 44, { cost: 30 }), red('c', 9, 4, { state: { activated: true } }), far()],
        shipped('breakout'),
      ),
      use('break-out'),
    );
    expect(board).toMatchObject({ scores: { red: 30, blue: 0 }, turn: { round: 2 } });
    expect(next.step).toBe('start-round');
    expect((await rule(board, place('a', 5, 5))).broken).toEqual(['deployment']);
    expect((await rule(board, startRound, [1, 2])).board.result).toBeUndefined();
  });

  it('keep odds exact', async () => {
    const models = [a(), b(0, { state: { hp: 1 } }), far({ id: 'x' })];
    const oddsWith = (scenario) => reply('odds', { board: closing(models, scenario), action: attack });
    expect(await oddsWith(shipped('annihilation'))).toEqual(await oddsWith(undefined));
  });
});

const clause = (more) => [
  { id: 'own', clauses: [{ type: 'trigger', on: 'round-end', do: [{ type: 'heal', amount: 1 }], ...more }] },
];

it.each([
  [{ scenario: { zones: [{ ...ZONES[0], side: 'rde' }] } }, '/board/scenario/zones/0/side'],
  [{ scenario: { objectives: [well, well] } }, '/board/scenario/objectives/1/id'],
  [{ scenario: { objectives: [{ ...well, x: 50 }] } }, '/board/scenario/objectives/0'],
  [{ scenario: { objectives: [{ ...well, carrier: 'z' }] } }, '/board/scenario/objectives/0/carrier'],
  [{ scenario: { abilities: clause({ if: { ofSide: 'rde' } }) } }, '/board/scenario/abilities/0/clauses/0/if/ofSide'],
  [
    { scenario: { abilities: clause({ if: { nearObjective: { id: 'z' } } }) } },
    '/board/scenario/abilities/0/clauses/0/if/nearObjective/id',
  ],
  [{ scenario: { abilities: clause({ if: { has: 'z' } }) } }, '/board/scenario/abilities/0/clauses/0/if/has'],
  [{ scores: { rde: 1 } }, '/board/scores/rde'],
])('a slip in a scenario is refused at its field: %#', async (more, pointer) => {
  const { status, body } = await post('/v1/dark-age/validate', { board: { models: [a(), far()], ...more } });
  expect([status, body.errors[0].pointer]).toEqual([422, pointer]);
});
