import { expect, it } from 'vitest';
import { a, b, giveState, nextRound, rule, special, use } from '../table.ts';

const user = (fields, state) => a({ ...special('effect', { ap: 0, ...fields }), state });

it.each([
  ['round', []],
  ['game', ['specials']],
])('allows one use a %s', async (limit, brokenNextRound) => {
  const { board } = await rule([user({ limit }), b(5)], use);
  expect((await rule(board, use)).broken).toEqual(['specials']);
  expect((await rule((await nextRound(board)).board, use)).broken).toEqual(brokenNextRound);
});

it('allows any number without a limit', async () => {
  expect((await rule((await rule([user({})], use)).board, use)).status).toBe('resolved');
});

it('keeps a special that requires hiding for a hidden model', async () => {
  expect((await rule([user({ requires: 'hidden' })], use)).broken).toEqual(['specials']);
  expect((await rule([user({ requires: 'hidden' }, { hidden: true })], use)).status).toBe('resolved');
});

it('returns a valid board for the longest ids', async () => {
  const [actor, id] = ['м'.repeat(64), 's'.repeat(64)];
  const action = { type: 'use', actor, special: id };
  const { board } = await rule(
    [{ ...user({ id, limit: 'game', upkeep: 1, effects: [giveState('haste')] }), id: actor }],
    action,
  );
  expect((await rule(board, action)).broken).toEqual(['specials']);
});
