import { expect, it } from 'vitest';
import { a, attack, b, having, outcomesOf, rule, stands } from '../table.ts';

const outcome = async (card, face) =>
  outcomesOf(await rule([a(card), b(0, { stats: { defense: 30 } })], attack, [face], stands))[0];

it('makes a 9 a critical, but not an 8', async () => {
  const master = having('critical mastery');
  expect([await outcome(master, 9), await outcome(master, 8), await outcome({}, 9)]).toEqual([
    'critical',
    'miss',
    'miss',
  ]);
});

it('is reported with the nearest name when misspelled', async () => {
  const { unapplied } = await rule([a(having('Critical Mastry')), b()], attack, [9], stands);
  expect(unapplied).toEqual([{ model: 'a', ability: 'Critical Mastry', nearest: 'Critical Mastery' }]);
});
