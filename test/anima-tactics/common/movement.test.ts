import { expect, it } from 'vitest';
import { a, b, rule, runTo, walkTo } from '../table.ts';

it('passes through a friend, but not an enemy', async () => {
  expect((await rule([a(), b(2, { side: 'red' })], walkTo(16))).status).toBe('resolved');
  expect((await rule([a(), b(2)], walkTo(16))).broken).toEqual(['movement']);
});

it('neither ends on a base nor leaves the table', async () => {
  expect((await rule([a(), b(2, { side: 'red' })], walkTo(13))).broken).toEqual(['movement']);
  expect((await rule([a()], runTo(0.4))).broken).toEqual(['movement']);
});
