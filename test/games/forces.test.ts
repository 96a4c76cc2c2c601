/** Sides bring their own forces. */
import { expect, it } from 'vitest';
import { hashOf } from '../../src/games/chain.ts';
import { keyringOf } from '../../src/games/keyring.ts';
import { NO_MODELS, trooper } from '../support/games.ts';
import { OfflineGame } from './offline-game.ts';

const card = (name, cost, more = {}) => ({ name, cost, stats: trooper().stats, ...more });
const muster = (body = {}) => OfflineGame.open('dark-age', { scenario: 'annihilation', limit: 100, ...body });
const [RED, BLUE] = [{ models: [card('Secret Weapon', 90)] }, { models: [card('Warden', 40), card('Scout', 40)] }];

it('a force is secret until all are in, and then goes into reserve', async () => {
  const game = muster();
  expect(game.game).toMatchObject({ waitingFor: ['red', 'blue'], forces: { limit: 100, awaiting: ['red', 'blue'] } });
  game.send('red', 'force', RED);
  expect(JSON.stringify([await game.exported(), game.game])).not.toContain('Secret Weapon');
  expect(game.game.waitingFor).toEqual(['blue']);
  expect(() => game.send('red', 'action', { action: { type: 'start-round' } })).toThrow(
    /waits for the forces of "blue"/,
  );
  expect(await game.faults()).toEqual([]);

  game.send('blue', 'force', BLUE);
  expect(game.game.board.models.map(({ id, side, name, x }) => [id, side, name, x])).toEqual([
    ['red-1', 'red', 'Secret Weapon', undefined],
    ['blue-1', 'blue', 'Warden', undefined],
    ['blue-2', 'blue', 'Scout', undefined],
  ]);
  expect(game.game.waitingFor.length).toBeGreaterThan(0);
  expect(await game.faults()).toEqual([]);
});

it('a force over the limit is refused with the rule that it breaks', () => {
  const submit = () => muster().send('red', 'force', { models: [card('Giant', 101)] });
  expect(submit).toThrow(
    expect.objectContaining({ code: 'illegal', violations: [expect.objectContaining({ rule: 'force-limit' })] }),
  );
});

it('the last force is held to the limit too, by the server and by the verifier', async () => {
  const game = muster();
  game.send('red', 'force', RED);
  expect(() => game.send('blue', 'force', { models: [card('Giant', 101)] })).toThrow(
    expect.objectContaining({ code: 'illegal' }),
  );
  const shown = JSON.parse(JSON.stringify(game.send('blue', 'force', BLUE)).replaceAll('"cost":40', '"cost":60'));
  const forged = new OfflineGame([...game.events.slice(0, 2), { ...shown, hash: hashOf(shown) }], game.seed);
  expect(await forged.faults()).toEqual(['The rules do not take event 3 (force-limit).']);
});

it('a force may be replaced until all are in, and not after', async () => {
  const game = muster();
  game.send('red', 'force', RED);
  game.send('red', 'force', { models: [card('Second Thought', 10)] });
  game.send('judge', 'force', { ...BLUE, side: 'blue' });
  expect(game.game.board.models[0].name).toBe('Second Thought');
  expect(() => game.send('red', 'force', RED)).toThrow(/All forces are in/);
  expect(() => game.send('judge', 'correction', { revertTo: 2, reason: 'Again' })).toThrow(
    /before the forces were shown/,
  );
  expect(await game.faults()).toEqual([]);
});

it('a side gains nothing by the side, place or state that it gives a model, and an id that both use is told apart', () => {
  const game = muster();
  game.send('red', 'force', { models: [card('Spy', 10, { id: 'one', side: 'blue', x: 5, y: 5, state: { hp: 99 } })] });
  game.send('blue', 'force', { models: [card('Guard', 10, { id: 'one' }), card('Page', 10, { id: 'two' })] });
  expect(game.game.board.models.map(({ id, side, x, state }) => [id, side, x, state.hp])).toEqual([
    ['red-one', 'red', undefined, 9],
    ['blue-one', 'blue', undefined, 9],
    ['two', 'blue', undefined, 9],
  ]);
});

it.each([
  ['red', { ...RED, side: 'blue' }, /token is for "red"/],
  ['judge', RED, /\/side is required/],
  ['red', { models: [card('Stowaway')] }, /\/models\/0\/cost is required/],
  ['red', { models: [] }, /must hold a model/],
  ['red', { models: [{ name: 'Nobody' }] }, /\/models\/0\/stats is required/],
])('%s may not submit %j', (who, body, fault) => expect(() => muster().send(who, 'force', body)).toThrow(fault));

it('a game takes forces only if it was created to', () => {
  expect(() => OfflineGame.open('dark-age', { board: NO_MODELS }).send('red', 'force', RED)).toThrow(
    /not created with/,
  );
  expect(() => OfflineGame.open('dark-age', { limit: 100 })).toThrow(/needs a side without models/);
  expect(() => muster({ scenario: 'picnic' })).toThrow(/"picnic", which is none of "annihilation"/);
});

it("after a change of the server's secret, a side is asked for its force again", async () => {
  const game = muster();
  game.send('red', 'force', RED);
  game.keyring = keyringOf('another secret');
  game.send('blue', 'force', BLUE);
  expect(game.game.waitingFor).toEqual(['red']);
  game.send('red', 'force', RED);
  expect([game.game.board.models.length, await game.faults()]).toEqual([3, []]);
});

it('a force that is shown must be the one that was committed to', async () => {
  const game = muster();
  game.send('red', 'force', RED);
  const shown = JSON.parse(JSON.stringify(game.send('blue', 'force', BLUE)).replaceAll('Secret Weapon', 'Swapped'));
  const forged = new OfflineGame([...game.events.slice(0, 2), { ...shown, hash: hashOf(shown) }], game.seed);
  expect(await forged.faults()).toEqual(['The rules do not take event 3 (/opened).']);
});
