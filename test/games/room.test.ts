import { expect, it } from 'vitest';
import { GAME_LIMITS } from '../../src/games/limits.ts';
import { ATTACK } from '../support/games.ts';
import { verify } from './forgery.ts';
import { OfflineGame } from './offline-game.ts';

const DRAW = { draw: true, reason: 'Shall we?' };
const NOTE = { text: 'More' };

/** How often the step is taken before the game is full for it. */
function timesUntilFull(step) {
  for (let times = 0; ; times++) {
    try {
      step();
    } catch (error) {
      expect(error.code).toBe('game-full');
      return times;
    }
  }
}

function nearlyFull(eventsLeft) {
  const game = OfflineGame.open('dark-age');
  game.state.seq = GAME_LIMITS.events - eventsLeft;
  return game;
}

const proposeAndDecline = (game) => {
  // As if the game had moved on since the last time.
  game.state.rebuffed = undefined;
  const { seq: to } = game.send('red', 'result', DRAW);
  game.send('blue', 'answer', { to, accept: false });
};

it('stores a large action and its answers once, however often a result sets it aside', async () => {
  const game = OfflineGame.open('dark-age');
  const action = { ...ATTACK, modifiers: Array(16).fill({ stat: 'as', value: 0, reason: 'x'.repeat(300) }) };
  const choices = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`junk${at}`, 'y'.repeat(60)]));
  game.send('red', 'action', { action, choices });
  for (let times = 0; times < 5; times++) game.send('red', 'result', DRAW);
  game.send('blue', 'answer', { to: game.state.seq, accept: false });
  const sizes = [...game.events.slice(2), { ...game.state, board: undefined }].map(
    (each) => JSON.stringify(each).length,
  );
  expect(Math.max(...sizes.slice(0, -1))).toBeLessThan(JSON.stringify(action).length);
  expect(sizes.at(-1)).toBeLessThan(JSON.stringify(action).length * 1.6);
  expect(game.state.pending.underWay.action).toEqual(action);
  expect(game.send('blue', 'answer', { to: game.state.seq, accept: true }).payload.ruling.status).toBe('resolved');
  expect((await verify(await game.exported())).valid).toBe(true);
});

it("takes the answers to a side's proposals from that side's share", () => {
  const game = nearlyFull(40);
  expect(timesUntilFull(() => proposeAndDecline(game))).toBe((20 + GAME_LIMITS.closingEvents) / 2);
  expect(timesUntilFull(() => game.send('blue', 'note', NOTE))).toBe(20);
});

it('shares bytes as it does events', () => {
  const game = OfflineGame.open('dark-age');
  game.bytes = GAME_LIMITS.bytes - 40_000;
  const long = { text: 'x'.repeat(2000) };
  expect(['red', 'blue'].map((side) => timesUntilFull(() => game.send(side, 'note', long)))).toEqual([9, 9]);
});

it("keeps the judge's reserve whatever the sides send, and then still takes a result and a seal", () => {
  const game = nearlyFull(10);
  for (const side of ['red', 'blue']) timesUntilFull(() => game.send(side, 'note', { ...NOTE, kind: 'judge-call' }));
  const revert = () => game.send('judge', 'correction', { reason: 'Back', revertTo: 1 });
  expect(timesUntilFull(revert)).toBe(GAME_LIMITS.judgesReserve.events);
  expect(timesUntilFull(() => game.send('judge', 'result', DRAW))).toBe(GAME_LIMITS.closingEvents);
  expect(game.send('judge', 'seal', {}).type).toBe('seal');
});
