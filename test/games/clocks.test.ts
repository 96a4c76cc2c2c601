/** Clocks, on a time that passes only when a test says so. */

import { describe, expect, it } from 'vitest';
import { announcementsOf } from '../../src/games/announcements.ts';
import { hashOf } from '../../src/games/chain.ts';
import { ATTACK, BOARDS, NO_MODELS, trooper, WOUND } from '../support/games.ts';
import { OfflineGame } from './offline-game.ts';

const timed = (clock, body = {}, ruleset = 'dark-age') => OfflineGame.open(ruleset, { clock, ...body });
const endTurn = (game, side) =>
  game.send(side, 'action', { action: { type: 'end-activation', actor: side === 'red' ? 'ann' : 'bob' } });
const inSeconds = (game, seconds) => new Date(game.instant.now + seconds * 1000).toISOString();
const CALL = { kind: 'judge-call', text: 'Judge!' };

describe("a side's time", () => {
  it('runs for the side to act, and grows by the increment as an activation ends', async () => {
    const game = timed({ sideSeconds: 60, increment: 5 });
    game.wait(10);
    expect(game.game.clock).toMatchObject({ left: { red: 50, blue: 60 }, running: ['red'], now: inSeconds(game, 0) });
    endTurn(game, 'red');
    game.wait(20);
    expect(game.game.clock).toMatchObject({ left: { red: 55, blue: 40 }, running: ['blue'] });
    expect(await game.faults()).toEqual([]);
  });

  it('runs for the side that must answer', () => {
    const game = timed({ sideSeconds: 60 }, {}, 'anima-tactics');
    game.send('red', 'action', { action: ATTACK });
    game.wait(7);
    expect(game.game).toMatchObject({ waitingFor: ['blue'], clock: { left: { red: 60, blue: 53 } } });
  });

  it('is not passed to the opponent by an offer', () => {
    const game = timed({ sideSeconds: 60 });
    game.send('red', 'result', { draw: true, reason: 'Peace?' });
    expect(game.game).toMatchObject({ waitingFor: ['red', 'blue'], clock: { running: ['red'] } });
  });

  it('loses the game when it runs out, and not a moment before', async () => {
    const game = timed({ sideSeconds: 60 });
    expect(game.wait(59.999)).toEqual([]);
    const [timeout, ...others] = game.wait(0.001);
    expect([timeout.type, timeout.by, others]).toEqual(['timeout', { role: 'server' }, []]);
    const announced = announcementsOf(game.charter, { event: timeout, before: game.states[0], after: game.state });
    expect(announced).toMatchObject([
      { type: 'game.timed-out', data: { expired: 'sideSeconds' } },
      { type: 'game.finished' },
    ]);
    expect(game.worded(timeout).text).toBe('Time has run out for red. Result: blue wins (time).');
    expect(game.worded(timeout, 'ru').text).toBe('Время вышло: red. Результат: побеждает blue (время вышло).');
    expect(game.game).toMatchObject({
      status: 'finished',
      result: { winner: 'blue', kind: 'time' },
      clock: { running: [] },
    });
    expect(await game.faults()).toEqual([]);
  });

  it('by option calls a judge, once, and runs again when it is given more', async () => {
    const game = timed({ sideSeconds: 60, whenOut: 'judge' });
    game.wait(60);
    expect(game.game).toMatchObject({ status: 'active', openCalls: 1 });
    game.send('judge', 'note', { kind: 'ruling', text: 'Play on' });
    expect(game.wait(100)).toEqual([]);
    game.send('judge', 'clock', { add: { red: 30 } });
    expect(game.wait(30)).toHaveLength(1);
    expect(await game.faults()).toEqual([]);
  });

  it('runs for both between rounds, and calls a judge if both run out', () => {
    const game = timed({ sideSeconds: 60 }, { board: { models: BOARDS['dark-age'].models } });
    const [{ payload }] = game.wait(60);
    expect([payload.sides, payload.callsJudge, game.game.status]).toEqual([['red', 'blue'], true, 'active']);
  });

  it('calls a judge where three sides leave no single winner', () => {
    const { models, turn } = BOARDS['dark-age'];
    const game = timed({ sideSeconds: 60 }, { board: { models: [...models, trooper('cy', 'green', 30)], turn } });
    game.wait(60);
    expect(game.game).toMatchObject({ status: 'active', openCalls: 1 });
  });

  it.each([
    ['a call for a judge', ['red', 'note', CALL], ['judge', 'note', { text: 'Done', replyTo: 2 }]],
    ['a pause', ['judge', 'clock', { paused: true }], ['judge', 'clock', { paused: false }]],
  ])('stands still during %s', async (_, stop, start) => {
    const game = timed({ sideSeconds: 60 });
    game.wait(10);
    game.send(...stop);
    game.wait(500);
    game.send(...start);
    game.wait(5);
    expect(game.game.clock.left).toEqual({ red: 45, blue: 60 });
    expect(await game.faults()).toEqual([]);
  });

  it('is not stopped at will: only a judge closes a call, and a ruling sent twice closes only its own', () => {
    const game = timed({ sideSeconds: 60 });
    for (const side of ['red', 'blue']) game.send(side, 'note', CALL);
    expect(() => game.send('red', 'withdrawal', { of: 2 })).toThrow(/only a judge/);
    for (const text of ['Yes', 'Yes']) game.send('judge', 'note', { kind: 'ruling', text, replyTo: 2 });
    expect(game.game).toMatchObject({ openCalls: 1, clock: { running: [] } });
  });

  it.each([
    ['declined', (game, to) => game.send('blue', 'answer', { to, accept: false })],
    ['withdrawn', (game, of) => game.send('red', 'withdrawal', { of })],
  ])('runs for a side that declares again, after its declaration was %s', async (_, end) => {
    const game = timed({ sideSeconds: 60 });
    for (let times = 0; times < 4; times++) {
      const { seq } = game.send('red', 'action', { action: WOUND });
      game.wait(5);
      end(game, seq);
    }
    expect(game.game.clock.left).toEqual({ red: 45, blue: 55 });
    expect(await game.faults()).toEqual([]);
  });

  it('is not charged for an outage', async () => {
    const game = timed({ sideSeconds: 60 });
    game.wait(10);
    expect(game.wait(3600, { isOutage: true })).toEqual([]);
    endTurn(game, 'red');
    expect(game.game.clock.left.red).toBe(50);
    expect(await game.faults()).toEqual([]);
  });

  it('is not given back by a revert, and a game lost on time goes on once the judge gives some', async () => {
    const game = timed({ sideSeconds: 60 });
    game.wait(60);
    game.send('judge', 'clock', { add: { red: 10 } });
    game.send('judge', 'correction', { revertTo: 1, reason: 'The wifi was down' });
    expect(game.game).toMatchObject({ status: 'active', clock: { left: { red: 10 }, running: ['red'] } });
    expect(await game.faults()).toEqual([]);
  });
});

describe('the time for an answer', () => {
  it("ends with the choice's default", async () => {
    const game = timed({ answerSeconds: 30 }, {}, 'anima-tactics');
    const { need } = game.send('red', 'action', { action: ATTACK }).payload.waiting;
    const [{ payload }] = game.wait(30);
    expect(payload).toMatchObject({
      expired: 'answerSeconds',
      sides: ['blue'],
      request: { choices: { [need.id]: need.default } },
    });
    expect([payload.ruling.status, game.game.pending]).toEqual(['resolved', undefined]);
    expect(await game.faults()).toEqual([]);
  });

  it.each([
    ['a declaration', 'action', { action: WOUND }],
    ['a result', 'result', { draw: true, reason: 'Peace?' }],
    ['a takeback', 'takeback', { revertTo: 1 }],
  ])('ends by declining %s', async (_, type, body) => {
    const game = timed({ answerSeconds: 30 });
    game.send('red', type, body);
    expect(game.wait(30)).toHaveLength(1);
    expect(game.game).toMatchObject({ status: 'active', pending: undefined, board: game.states[0].board });
    expect(await game.faults()).toEqual([]);
  });

  it('is named to whoever answers after it, even when the game has gone on', () => {
    const game = timed({ answerSeconds: 30 });
    const answering = (to) => () => game.send('blue', 'answer', { to, accept: true });
    game.send('red', 'action', { action: WOUND });
    game.wait(30);
    expect(answering(2)).toThrow(
      'The time to answer event 2 ran out, so the server answered it, and the game waits for nothing',
    );
    const { seq } = game.send('red', 'action', { action: WOUND });
    expect(answering(2)).toThrow(
      `ran out, so the server answered it, and the game waits for an answer to event ${seq}`,
    );
    answering(seq)();
    expect(answering(seq)).toThrow(`This answers event ${seq}, but`);
  });

  it('ends with a call for a judge where real dice are awaited, and starts afresh after it', async () => {
    const game = timed({ answerSeconds: 30 }, { diceMode: 'table' });
    game.send('red', 'action', { action: ATTACK });
    expect(game.wait(1000)).toHaveLength(1);
    expect(game.game).toMatchObject({ openCalls: 1, pending: { seq: 2, need: { type: 'roll' } } });
    game.send('judge', 'note', { kind: 'ruling', text: 'Roll now' });
    expect(game.game.clock.answerLeft).toBe(30);
    expect(await game.faults()).toEqual([]);
  });

  it('starts afresh with each question, but not with an offer or a note', async () => {
    const game = timed({ answerSeconds: 30 }, { diceMode: 'table' });
    game.send('red', 'action', { action: ATTACK });
    game.wait(10);
    game.send('red', 'result', { draw: true, reason: 'Peace?' });
    game.send('blue', 'answer', { to: 3, accept: false });
    game.send('red', 'note', { text: 'Thinking' });
    expect(game.game.clock.answerLeft).toBe(20);
    game.send('red', 'answer', { to: 4, faces: [5] });
    expect(game.game.clock.answerLeft).toBe(30);
    expect(await game.faults()).toEqual([]);
  });
});

describe('the end of a tournament round', () => {
  const costing = (ann, bob) => ({
    ...BOARDS['dark-age'],
    models: [trooper('ann', 'red', 10, { cost: ann }), trooper('bob', 'blue', 15, { cost: bob })],
  });
  function ending(board, seconds = 100) {
    const game = OfflineGame.open('dark-age', { board });
    game.send('judge', 'clock', { endsAt: inSeconds(game, seconds) });
    return game;
  }

  it('lets the round in play finish, and then scores the game', async () => {
    const game = ending(costing(50, 70));
    expect(game.wait(100).map(({ payload }) => payload.expired)).toEqual(['endsAt']);
    endTurn(game, 'red');
    expect(game.game).toMatchObject({ status: 'active', clock: { timeCalled: true } });
    endTurn(game, 'blue');
    expect(game.game.result).toEqual({
      winner: 'blue',
      reason: 'time',
      kind: 'time',
      scores: { red: 50, blue: 70 },
      left: { red: { models: 1, cost: 50 }, blue: { models: 1, cost: 70 } },
    });
    expect(await game.faults()).toEqual([]);
  });

  it('scores at once between rounds', () => {
    const game = ending({ ...costing(70, 50), turn: { round: 2 } });
    expect(game.wait(100).map(({ type }) => type)).toEqual(['timeout', 'result']);
    expect(game.game.result.winner).toBe('red');
  });

  it('comes at its time of day, whatever was paused or down', () => {
    const game = ending(costing(1, 1));
    game.send('judge', 'clock', { paused: true });
    expect(game.wait(100, { isOutage: true })).toHaveLength(1);
  });

  it('is called off by a later time', () => {
    const game = ending(costing(1, 1));
    game.wait(100);
    game.send('judge', 'clock', { endsAt: inSeconds(game, 600) });
    endTurn(game, 'red');
    endTurn(game, 'blue');
    expect(game.game.status).toBe('active');
  });

  it.each([
    ['a physical table', NO_MODELS],
    ['a game that has not begun', { models: BOARDS['dark-age'].models }],
    ['players who keep their own score', { ...BOARDS['dark-age'], options: { scoring: 'manual' } }],
  ])('calls a judge for %s', (_, board) => {
    const game = ending(board);
    expect(game.wait(100)).toHaveLength(1);
    expect(game.game).toMatchObject({ status: 'active', openCalls: 1 });
  });
});

describe('setting a clock', () => {
  it.each(['2027-03-06T14:30:00+03:00', '2027-03-06 14:30+0300', '2027-03-06t11:30:00.000z', '2027-03-06T14:30+03'])(
    'reads %s as the same time',
    (endsAt) => expect(timed({ endsAt }).game.clock.endsAt).toBe('2027-03-06T11:30:00.000Z'),
  );

  it.each([
    [{}, /\/clock needs one of/],
    [{ increment: 5, answerSeconds: 5 }, /\/clock\/increment needs "sideSeconds"/],
    [{ endsAt: '2027-03-06T14:30' }, /with its zone/],
    [{ endsAt: '2027-02-30T14:30Z' }, /\/clock\/endsAt/],
    [{ endsAt: '14:30' }, /\/clock\/endsAt/],
  ])('refuses %j', (clock, fault) => expect(() => timed(clock)).toThrow(fault));

  it('changes only what is named, and says so', async () => {
    const game = timed({ sideSeconds: 60, answerSeconds: 10 });
    game.wait(20);
    const event = game.send('judge', 'clock', { remove: ['answerSeconds'], add: { blue: -15 }, reason: 'Slow play' });
    expect(game.worded(event).text).toBe(
      'The judge takes away the time for an answer and takes 0:15 from blue (Slow play).',
    );
    expect(game.game.clock).toMatchObject({ left: { red: 40, blue: 45 } });
    expect(game.game.clock.answerSeconds).toBeUndefined();
    expect(await game.faults()).toEqual([]);
  });
});

describe('verifying holds a signer to the recorded times', () => {
  /** The operator has the key, so the chain and the signature hold. */
  function forged(game, change) {
    const event = structuredClone(game.events.at(-1));
    change(event);
    return new OfflineGame([...game.events.slice(0, -1), { ...event, hash: hashOf(event) }], game.seed).faults();
  }
  const shifted = (seconds) => (event) => {
    event.at = new Date(Date.parse(event.at) + seconds * 1000).toISOString();
  };

  it('finds a timeout that came early', async () => {
    const game = timed({ sideSeconds: 60 });
    game.wait(60);
    expect(await forged(game, shifted(-1))).toEqual(['The clock had not run out at event 2.']);
  });

  it.each([
    ['an action after the flag fell', shifted(60), 'A clock had run out before event 2, with no timeout.'],
    ['time that was given back', shifted(10), 'The clock in event 2 is not what the recorded times give.'],
    [
      'a clock that was dropped',
      (event) => delete event.payload.clock,
      'The clock in event 2 is not what the recorded times give.',
    ],
  ])('finds %s', async (_, change, fault) => {
    const game = timed({ sideSeconds: 60 });
    endTurn(game, 'red');
    expect(await forged(game, change)).toEqual([fault]);
  });

  it('finds a loss on time given to the wrong side', async () => {
    const game = timed({ sideSeconds: 60 });
    game.wait(60);
    const [fault] = await forged(game, ({ payload }) => Object.assign(payload.result, { winner: 'red' }));
    expect(fault).toContain('/result/winner');
  });
});
