import { expect, it } from 'vitest';
import { a, attack, b, counters, model, rule } from '../table.ts';

const turn = { round: 1, side: 'red' };

it('lets only the side whose turn it is act, while the other may react', async () => {
  expect((await rule({ models: [a(), b()], turn }, { ...attack, actor: 'b', target: 'a' })).broken).toEqual([
    'turn-order',
  ]);
  expect((await rule({ models: [a(), b()], turn }, attack, [1, 5, 8], counters)).board.turn).toEqual({
    ...turn,
    active: 'a',
  });
});

it('passes the turn when a counterattack kills the active model', async () => {
  const models = [a({ state: { life: 1 } }), b(), model('c', 'red', 5, 5)];
  expect((await rule({ models, turn }, attack, [1, 5, 8], counters)).board.turn).toEqual({ round: 1, side: 'blue' });
});
