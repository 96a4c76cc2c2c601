/** What players settle between themselves: results, takebacks and withdrawals. */
import { describe, expect, it } from 'vitest';
import { hashOf } from '../../src/games/chain.ts';
import { ATTACK, BOARDS, NO_MODELS, trooper, WOUND } from '../support/games.ts';
import { OfflineGame } from './offline-game.ts';

const DRAW = { draw: true, reason: 'Peace?' };
const END = { action: { type: 'end-activation', actor: 'ann' } };
const open = (body = {}) => OfflineGame.open('dark-age', body);
const THREE = { board: { ...BOARDS['dark-age'], models: [...BOARDS['dark-age'].models, trooper('cy', 'green', 30)] } };
function codeOf(send) {
  try {
    return send().type;
  } catch (error) {
    return error.code;
  }
}

describe('an offer of a result', () => {
  it('is declined by acting', async () => {
    const game = open();
    game.send('blue', 'result', DRAW);
    game.send('red', 'action', END);
    expect(game.game).toMatchObject({ status: 'active', pending: undefined, waitingFor: ['blue'] });
    expect(await game.faults()).toEqual([]);
  });

  it.each([2, 3])('is declined by answering the question that it set aside, sent to event %i', async (to) => {
    const game = open({ diceMode: 'table' });
    game.send('red', 'action', { action: ATTACK });
    game.send('blue', 'result', DRAW);
    expect(game.game.pending.setAside).toMatchObject({ seq: 2, need: { type: 'roll', side: 'red' } });
    expect(codeOf(() => game.send('red', 'action', END))).toBe('pending');
    game.send('red', 'answer', { to, faces: [5] });
    expect(game.game.pending).toMatchObject({ result: undefined, need: { type: 'roll', side: 'blue' } });
    expect(await game.faults()).toEqual([]);
  });

  it('that is withdrawn makes no answer come too late, and is not made again over the same question', async () => {
    const game = OfflineGame.open('anima-tactics');
    game.send('red', 'action', { action: ATTACK });
    game.send('red', 'withdrawal', { of: game.send('red', 'result', DRAW).seq });
    expect(codeOf(() => game.send('red', 'result', DRAW))).toBe('offer-declined');
    expect(game.send('blue', 'answer', { to: 2, choices: { 'bob.reaction': 'dodge' } }).payload.ruling.status).toBe(
      'resolved',
    );
    expect(await game.faults()).toEqual([]);
  });

  it.each([
    ['stands', () => {}],
    ['has been declined', (game) => game.send('red', 'answer', { to: 3, accept: false })],
  ])('that %s lets a declaration that it set aside be withdrawn, by its own side alone', async (_, goOn) => {
    const game = open();
    game.send('red', 'action', { action: WOUND });
    game.send('blue', 'result', DRAW);
    goOn(game);
    expect(codeOf(() => game.send('blue', 'withdrawal', { of: 2 }))).toBe('forbidden');
    expect(game.send('red', 'withdrawal', { of: 2 }).payload.what).toBe('action');
    expect([game.game.pending, game.state.doubted, await game.faults()]).toEqual([undefined, ['red'], []]);
  });

  it('is no way to withdraw an action that the rules have begun', () => {
    const game = open({ diceMode: 'table' });
    game.send('red', 'action', { action: ATTACK });
    game.send('red', 'result', DRAW);
    expect(() => game.send('red', 'withdrawal', { of: 2 })).toThrow('Ask for a takeback');
  });

  it("does not stand in the way of a judge's correction", async () => {
    const game = open();
    game.send('red', 'result', DRAW);
    game.send('judge', 'correction', { revertTo: 1, reason: 'Again' });
    expect([game.game.pending, await game.faults()]).toEqual([undefined, []]);
  });

  it('once declined, is not made again until the game has moved on', () => {
    const game = open();
    game.send('blue', 'result', DRAW);
    game.send('red', 'answer', { to: 2, accept: false });
    game.send('blue', 'note', { text: 'Please' });
    game.send('blue', 'roll', { die: 6, label: 'Idly' });
    expect(codeOf(() => game.send('blue', 'result', { void: true, reason: 'Or this?' }))).toBe('offer-declined');
    expect(codeOf(() => game.send('blue', 'takeback', { revertTo: 1 }))).toBe('offer-declined');
    game.send('red', 'action', END);
    expect(codeOf(() => game.send('blue', 'result', DRAW))).toBe('result');
  });

  it('at a physical table may be made again after a roll, and a concession always', () => {
    const game = open({ board: NO_MODELS });
    const decline = () => game.send('red', 'answer', { to: game.send('blue', 'result', DRAW).seq, accept: false });
    decline();
    game.send('red', 'roll', { die: 6, label: 'Charge' });
    decline();
    game.send('blue', 'result', { concede: true });
    expect(game.game.result.kind).toBe('concession');
  });
});

describe('scoring a game as it stands', () => {
  const models = [trooper('ann', 'red', 10, { cost: 80 }), trooper('bob', 'blue', 15, { cost: 50 })];
  const board = {
    ...BOARDS['dark-age'],
    models: [...models, trooper('cy', 'blue', 30, { cost: 50, state: { removed: true } })],
  };
  const scored = {
    winner: 'red',
    scores: { red: 80, blue: 50 },
    left: { red: { models: 1, cost: 80 }, blue: { models: 1, cost: 50 } },
  };

  it('is done at once for a judge', async () => {
    const game = open({ board });
    game.send('judge', 'result', { scoreNow: true });
    expect(game.game.result).toMatchObject({ ...scored, kind: 'judge' });
    expect(await game.faults()).toEqual([]);
  });

  it.each([
    ['an answer', 'answer', { to: 2, accept: true }],
    ['the same request', 'result', { scoreNow: true }],
  ])('waits for the other side, which agrees by %s', async (_, type, body) => {
    const game = open({ board });
    game.send('red', 'result', { scoreNow: true });
    expect(game.game.pending.need.text).toContain('red wins, blue 50 : red 80 (scored as it stood)');
    game.send('blue', type, body);
    expect(game.game.result).toMatchObject({ ...scored, kind: 'agreed' });
    expect(await game.faults()).toEqual([]);
  });

  it("counts the objectives that score at the game's end", () => {
    const scenario = { objectives: [{ id: 'well', x: 16, y: 10, points: 2, when: 'game-end' }] };
    const game = open({ board: { ...board, scenario } });
    game.send('judge', 'result', { scoreNow: true });
    expect(game.game.result).toMatchObject({ winner: 'blue', scores: { red: 0, blue: 2 } });
  });

  const [ann, bob] = models;
  const reserve = trooper('dee', 'blue', undefined, { y: undefined, cost: 40 });
  const definitions = [{ id: 'prized', name: 'Prized', clauses: [{ type: 'standing', change: { worth: 7 } }] }];
  const uneven = { ...board, definitions, models: [{ ...ann, abilities: ['prized'] }, bob, reserve] };
  const left = { red: { models: 1, cost: 87 }, blue: { models: 2, cost: 50 } };

  it('leaves each side the cost that it scored: none for reserves, and what abilities make a model worth', async () => {
    const game = open({ board: uneven });
    game.send('red', 'result', { scoreNow: true });
    game.send('blue', 'answer', { to: 2, accept: true });
    game.send('judge', 'seal');
    expect(game.game.result).toMatchObject({ scores: { red: 87, blue: 50 }, left });
    expect(await game.faults()).toEqual([]);
  });

  it('counts the same after a concession, and again after a correction', async () => {
    const game = open({ board: uneven });
    game.send('blue', 'result', { concede: true });
    expect(game.game.result.left).toEqual(left);
    game.send('judge', 'correction', { reason: 'Typo', patch: [{ op: 'replace', path: '/models/0/cost', value: 70 }] });
    expect([game.game.result.left.red.cost, await game.faults()]).toEqual([77, []]);
  });

  it('does not verify with other costs than the rules count', async () => {
    const game = open({ board: uneven });
    const event = structuredClone(game.send('blue', 'result', { concede: true }));
    event.payload.costsLeft.blue = 90;
    const forged = new OfflineGame([game.events[0], { ...event, hash: hashOf(event) }], game.seed);
    expect(await forged.faults()).toEqual([expect.stringContaining('/costsLeft/blue')]);
  });

  it('is refused without models', () => {
    expect(() => open({ board: NO_MODELS }).send('judge', 'result', { scoreNow: true })).toThrow(/scoreNow/);
  });

  it('is not the kind of a result that the rules found', () => {
    const game = open();
    game.send('judge', 'action', { action: { ...WOUND, effects: [{ type: 'wound', amount: 9 }] } });
    expect(game.game.result).toMatchObject({ kind: 'elimination', left: { blue: { models: 0, cost: 0 } } });
  });
});

describe('a takeback', () => {
  it("undoes the side's last action once the other agrees, and its dice are not used again", async () => {
    const game = open();
    const shot = game.send('red', 'action', { action: ATTACK });
    const asked = game.send('red', 'takeback', { reason: 'Wrong target' });
    expect(game.worded(asked).text).toBe('red asks to go back to event 1 (Wrong target).');
    expect(game.game.pending).toMatchObject({ revertTo: 1, awaiting: ['blue'] });
    game.send('blue', 'answer', { to: 3, accept: true });
    expect(game.game.board).toEqual(game.states[0].board);
    const again = game.send('red', 'action', { action: ATTACK });
    expect(again.payload.rolls[0].index).toBe(shot.payload.rolls.length);
    expect(game.events.map((event) => game.worded(event).revertedBy)).toEqual([undefined, 4, 4, undefined, undefined]);
    expect(game.worded(shot).rolls[0].revertedBy).toBe(4);
    expect(await game.faults()).toEqual([]);
  });

  it('needs every other side, and changes nothing if one declines', async () => {
    const game = open(THREE);
    const { board } = game.states[game.send('red', 'action', END).seq - 1];
    game.send('red', 'takeback');
    game.send('blue', 'answer', { to: 3, accept: true });
    game.send('green', 'answer', { to: 4, accept: false });
    expect(game.game).toMatchObject({ board, pending: undefined });
    expect(await game.faults()).toEqual([]);
  });

  it('is no way out of an action under way, unless it is agreed', async () => {
    const game = open({ diceMode: 'table' });
    game.send('red', 'action', { action: ATTACK });
    game.send('red', 'answer', { to: 2, faces: [5] });
    game.send('blue', 'takeback', { revertTo: 2 });
    game.send('red', 'answer', { to: 4, accept: false });
    expect(game.game.pending.need).toMatchObject({ purpose: 'save' });
    game.send('red', 'takeback', { revertTo: 2 });
    game.send('blue', 'answer', { to: 6, accept: true });
    expect(game.game.pending.need).toMatchObject({ purpose: 'to-hit' });
    expect(await game.faults()).toEqual([]);
  });

  it('must name an event where the side has no action to take back', () => {
    expect(() => open().send('blue', 'takeback')).toThrow(/\/revertTo is required/);
    expect(() => open().send('blue', 'takeback', { revertTo: 5 })).toThrow(/last event is 1/);
  });

  it('that a judge reverts leaves its events standing again', () => {
    const game = open();
    game.send('red', 'action', END);
    game.send('red', 'takeback');
    game.send('blue', 'answer', { to: 3, accept: true });
    game.send('judge', 'correction', { revertTo: 2, reason: 'Not at this event' });
    expect(game.events.map((event) => game.worded(event).revertedBy)).toEqual([undefined, undefined, 5, 5, undefined]);
  });
});

describe('a withdrawal', () => {
  it.each([
    ['a declaration', 'action', { action: WOUND }, 'action'],
    ['a result', 'result', DRAW, 'proposal'],
    ['a takeback', 'takeback', { revertTo: 1 }, 'request'],
    ['a call', 'note', { kind: 'judge-call', text: 'Judge!' }, 'call'],
  ])("takes back %s of one's own, once", async (_, type, body, word) => {
    const game = open();
    game.send('red', type, body);
    expect(codeOf(() => game.send('blue', 'withdrawal', { of: 2 }))).toBe('forbidden');
    expect(game.worded(game.send('red', 'withdrawal', { of: 2 })).text).toBe(`red withdraws the ${word} of event 2.`);
    expect(game.game).toMatchObject({ pending: undefined, openCalls: 0 });
    expect(codeOf(() => game.send('red', 'withdrawal', { of: 2 }))).toBe('not-pending');
    expect(await game.faults()).toEqual([]);
  });

  it('does not take back an action that waits for dice, nor lose it with an offer or a call', () => {
    const game = open({ diceMode: 'table' });
    game.send('red', 'action', { action: ATTACK });
    expect(codeOf(() => game.send('red', 'withdrawal', { of: 2 }))).toBe('forbidden');
    game.send('red', 'withdrawal', { of: game.send('red', 'result', DRAW).seq });
    game.send('red', 'withdrawal', { of: game.send('red', 'note', { kind: 'judge-call', text: 'Oh' }).seq });
    expect(game.game.pending).toMatchObject({ seq: 4, need: { type: 'roll' } });
  });
});

it.each([
  [
    { ...ATTACK, measured: { distance: 3 }, modifiers: [{ stat: 'as', value: 2, reason: 'High ground' }] },
    /3".*\+2 AS.*High ground/,
  ],
  [WOUND, /loses 1 health/],
])('a consent says what is declared in %j', (action, said) => {
  const game = open();
  game.send('red', 'action', { action });
  expect(game.game.pending.need.text).toMatch(said);
});
