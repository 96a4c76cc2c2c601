import { expect, it } from 'vitest';
import { a, b, rule, walkTo } from '../table.ts';

it('holds a model whose base is 0.05" from an enemy, and not one at 0.06"', async () => {
  expect((await rule([a(), b(0.05)], walkTo(5))).broken).toEqual(['escape']);
  expect((await rule([a(), b(0.06)], walkTo(5))).status).toBe('resolved');
});

it('says whom a move engages', async () => {
  expect((await rule([a(), b(4)], walkTo(14))).steps.at(-1).rule).toBe('engagement');
});
