import { expect, it } from 'vitest';
import {
  a,
  archer,
  attack,
  b,
  charge,
  counters,
  giveState,
  outcomesOf,
  rule,
  runTo,
  special,
  stands,
  use,
} from '../table.ts';

const hidden = { state: { hidden: true } };

it('cannot be attacked, shot or charged', async () => {
  expect((await rule([a(), b(0, hidden)], attack)).broken).toEqual(['hidden']);
  expect((await rule([archer(), b(5, hidden)], attack)).broken).toEqual(['hidden']);
  expect((await rule([a(), b(5, hidden)], charge)).broken).toEqual(['hidden']);
});

it('is revealed by its own attack or charge, even one that misses', async () => {
  expect((await rule([a(hidden), b()], attack, [1], stands)).model('a').state.hidden).toBeUndefined();
  expect((await rule([a(hidden), b(4)], charge, [1], stands)).model('a').state.hidden).toBeUndefined();
});

it('can be counterattacked once it has struck', async () => {
  expect(outcomesOf(await rule([a(hidden), b()], attack, [1, 5, 9], counters))).toEqual(['miss', 'hit']);
});

it('stays hidden as it moves', async () => {
  expect((await rule([a(hidden)], runTo(20))).model('a').state.hidden).toBe(true);
});

it("can be the target of a friend's effect, but not of an enemy's", async () => {
  const user = a(special('effect', { effects: [giveState('haste')] }));
  expect((await rule([user, b(2, { ...hidden, side: 'red' })], { ...use, target: 'b' })).status).toBe('resolved');
  expect((await rule([user, b(2, hidden)], { ...use, target: 'b' })).broken).toEqual(['hidden']);
});
