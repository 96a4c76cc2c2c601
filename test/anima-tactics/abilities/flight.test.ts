import { expect, it } from 'vitest';
import { a, b, having, rule, strip, walkTo } from '../table.ts';

const flier = a(having('Flight'));
const terrain = [strip(12, { movement: 'impassable' }), strip(16.5, { movement: 'rough' })];

it('crosses impassable terrain, rough ground and enemies', async () => {
  expect((await rule({ models: [flier, b(3)], terrain }, walkTo(18))).model('a').x).toBe(18);
  expect((await rule({ models: [a(), b(3)], terrain }, walkTo(18))).violations).toHaveLength(3);
});

it.each([12, 14])('must land clear of them, so not at x = %i', async (x) => {
  expect((await rule({ models: [flier, b(3)], terrain }, walkTo(x))).broken).toEqual(['movement']);
});

it('must still escape', async () => {
  expect((await rule([flier, b()], walkTo(5))).broken).toEqual(['escape']);
});
