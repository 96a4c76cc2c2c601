import { expect, it } from 'vitest';
import { a, archer, attack, b, lifeOf, outcomesOf, rule, stands } from '../table.ts';

it('hits with a total above the Defense, for 2 AP', async () => {
  const ruling = await rule([a(), b()], attack, [5], stands);
  expect(ruling.rollsFor('attack')).toMatchObject([{ total: 10, against: { faces: [], total: 9 }, outcome: 'hit' }]);
  expect(ruling.rollsFor('attack')[0]).not.toHaveProperty('targetNumber');
  expect(ruling.model('a').state.ap).toBe(2);
  expect(ruling.options).toEqual([]);
});

it('misses with a lower total', async () => {
  const ruling = await rule([a(), b()], attack, [3], stands);
  expect([outcomesOf(ruling), lifeOf(ruling), ruling.options]).toEqual([['miss'], 14, []]);
});

it.each([
  ['misses', 'miss'],
  ['hits', 'hit'],
])('settles a tie by the option: %s', async (tiedAttack, outcome) => {
  const ruling = await rule({ models: [a(), b()], options: { tiedAttack } }, attack, [4], stands);
  expect([outcomesOf(ruling), ruling.options]).toEqual([[outcome], ['tiedAttack']]);
});

it('says which face hits before the die is rolled', async () => {
  expect((await rule([a(), b()], attack, [], stands)).need.text).toContain('5 or more');
});

it('cannot reach a model out of contact without a range', async () => {
  expect((await rule([a(), b(0.06)], attack)).violations).toMatchObject([{ rule: 'attack', measured: 0.06, limit: 0 }]);
});

it('reaches exactly as far as the range', async () => {
  expect((await rule([archer(), b(16)], attack, [7], stands)).status).toBe('resolved');
  expect((await rule([archer(), b(16.01)], attack)).broken).toEqual(['attack']);
});
