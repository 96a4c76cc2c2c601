import { expect, it } from 'vitest';
import { keyringOf } from '../../src/games/keyring.ts';
import { ATTACK, BOARDS, trooper } from '../support/games.ts';
import { forged, verify } from './forgery.ts';
import { OfflineGame } from './offline-game.ts';

/** Blue counterattacks. Its dodge will hold, and it is then asked whether to strike, unless it has said so. */
function counterattack(ahead) {
  const game = OfflineGame.open('anima-tactics', { diceMode: 'table' });
  game.send('red', 'action', { action: ATTACK });
  game.send('blue', 'answer', { to: 2, choices: { 'bob.reaction': 'counterattack', ...ahead } });
  const roll = () => {
    game.send('red', 'answer', { to: game.state.pending.seq, faces: [1] });
    return game.send('blue', 'answer', { to: game.state.pending.seq, faces: [9] }).payload;
  };
  return { game, roll };
}

it('is as long for one answer as for another', () => {
  const lengthOf = (answer) => JSON.stringify(counterattack({ 'bob.strike': answer }).game.events[2]).length;
  expect(lengthOf('strike')).toBe(lengthOf('decline'));
});

it('keeps an answer through a proposal that is declined', () => {
  const { game, roll } = counterattack({ 'bob.strike': 'decline' });
  game.send('red', 'result', { draw: true, reason: 'Time' });
  game.send('blue', 'answer', { to: 4, accept: false });
  expect(roll().ruling.status).toBe('resolved');
});

it.each([
  ['the secret of the server changes', (game) => Object.assign(game, { keyring: keyringOf('another') })],
  [
    'the judge reverts',
    (game) =>
      [{ cancel: true }, { revertTo: 3 }].map((body) => game.send('judge', 'correction', { reason: 'No', ...body })),
  ],
])('asks the question after all when %s', async (_when, happen) => {
  const { game, roll } = counterattack({ 'bob.strike': 'decline' });
  happen(game);
  expect(roll().waiting.need.id).toBe('bob.strike');
  expect((await verify(await game.exported())).valid).toBe(true);
});

it('shows a choice of weapon at once when the action is legal only by it', async () => {
  const gun = { id: 'gun', as: 8, pw: 5, rn: 14, modes: [{ id: 'single' }, { id: 'burst', attacks: 2 }] };
  const models = [trooper('ann', 'red', 10, { weapons: [gun] }), trooper('bob', 'blue', 15)];
  const game = OfflineGame.open('dark-age', { board: { ...BOARDS['dark-age'], models } });
  const choices = { 'ann.weapon': { mode: 'burst' } };
  const { payload } = game.send('red', 'action', { action: { ...ATTACK, measured: { distance: 2 } }, choices });
  expect(payload.request.choices).toEqual(choices);
  game.send('blue', 'answer', { to: 2, accept: true });
  expect((await verify(await game.exported())).valid).toBe(true);
});

it('holds no more than 1,000 answers of a side in one action', () => {
  const game = OfflineGame.open('anima-tactics', { diceMode: 'table' });
  const junk = (name) => Object.fromEntries(Array.from({ length: 999 }, (_, at) => [`${name}${at}`, 'none']));
  game.send('judge', 'action', { action: ATTACK, choices: junk('a') });
  const more = { to: 2, choices: { 'bob.reaction': 'none', ...junk('b') } };
  expect(() => game.send('judge', 'answer', more)).toThrow(/more than 1000 answers/);
  expect(game.send('blue', 'answer', more).payload.envelope.commitments).toHaveLength(999);
});

it.each([
  ['with another salt', ({ opened }) => Object.assign(opened[0], { salt: '00' })],
  ['from another event', ({ opened }) => Object.assign(opened[0], { seq: 2 })],
  ['in other words than were sent', ({ opened }) => Object.assign(opened[0], { answer: { option: 'decline' } })],
  ['left out', (payload) => Reflect.deleteProperty(payload, 'opened')],
])('fails an export whose opened answer is %s', async (_how, forge) => {
  const { game, roll } = counterattack({ 'bob.strike': 'decline' });
  roll();
  const file = forged(await game.exported(), (_, event) => forge(event(5).payload));
  expect(await verify(file)).toMatchObject({ failed: ['rulings'], firstBadSeq: 5 });
});
