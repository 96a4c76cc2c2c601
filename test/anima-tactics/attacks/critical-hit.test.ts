import { expect, it } from 'vitest';
import { a, attack, b, dodges, lifeOf, outcomesOf, rule, stands } from '../table.ts';

it('hits any Defense with a margin of 0', async () => {
  const ruling = await rule([a(), b(0, { stats: { defense: 100 } })], attack, [10], stands);
  expect([outcomesOf(ruling), lifeOf(ruling)]).toEqual([['critical'], 12]);
});

it('keeps a margin above 0', async () => {
  expect(lifeOf(await rule([a(), b()], attack, [10], stands))).toBe(6);
});

it('costs 1 life through any Armor', async () => {
  expect(lifeOf(await rule([a(), b(0, { stats: { armor: 100 } })], attack, [10], stands))).toBe(13);
});

it('reads a 0 on the die as 10', async () => {
  expect(outcomesOf(await rule([a(), b()], attack, [0], stands))).toEqual(['critical']);
});

it('owes nothing to the ruling on ties', async () => {
  expect((await rule([a(), b(0, { stats: { defense: 15 } })], attack, [10], stands)).options).toEqual([]);
});

it('is not given by a 10 on the dodge die', async () => {
  expect(outcomesOf(await rule([a({ stats: { attack: 15 } }), b()], attack, [9, 10], dodges))).toEqual(['hit']);
});
