import { expect, it } from 'vitest';
import { a, attack, b, effectOn, lifeOf, rule, stands, walkTo } from '../table.ts';

const lasting = (stat, value) => ({ state: { modifiers: [{ stat, value, lasts: 'game' }] } });

it('wounds past Armor, and heals up to the printed life', async () => {
  expect(lifeOf(await rule([b()], effectOn('b', { type: 'wound', amount: 3 })))).toBe(11);
  expect(lifeOf(await rule([b(0, { state: { life: 12 } })], effectOn('b', { type: 'heal', amount: 9 })))).toBe(14);
});

it('hides a model', async () => {
  expect((await rule([b()], effectOn('b', { type: 'hide' }))).model('b').state.hidden).toBe(true);
});

it('lists a lasting modifier in each roll that it changes', async () => {
  const ruling = await rule([a(lasting('attack', 2)), b(0, lasting('defense', -1))], attack, [5], stands);
  expect([ruling.by('effects', 'attack'), ruling.rollsFor('attack')[0].against.total]).toEqual([2, 8]);
});

it('changes distances too', async () => {
  expect((await rule([a(lasting('walk', -3))], walkTo(16))).violations).toMatchObject([{ rule: 'movement', limit: 5 }]);
});
