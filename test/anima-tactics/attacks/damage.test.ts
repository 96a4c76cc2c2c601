import { expect, it } from 'vitest';
import { a, attack, b, dodges, lifeOf, rule, stands } from '../table.ts';

it('costs the margin plus Damage less Armor, and lists each term', async () => {
  const { steps } = await rule([a(), b()], attack, [7], stands);
  expect(steps.at(-1)).toMatchObject({
    type: 'damage',
    model: 'b',
    amount: 5,
    modifiers: [{ value: 3 }, { value: 4 }, { value: -2 }],
  });
});

it('takes the margin from the dodged total', async () => {
  expect(lifeOf(await rule([a(), b()], attack, [9, 3], dodges))).toBe(10);
});

it('never heals through thick Armor', async () => {
  expect(lifeOf(await rule([a(), b(0, { stats: { armor: 20 }, state: { life: 5 } })], attack, [7], stands))).toBe(5);
});

it('removes a model at 0 life, and reports only the life really lost', async () => {
  const ruling = await rule([a(), b(0, { state: { life: 2 } })], attack, [7], stands);
  expect(ruling.model('b').state).toMatchObject({ life: 0, removed: true });
  expect(ruling.steps.find(({ type }) => type === 'damage').amount).toBe(2);
});

it('reads a model given with no life as removed', async () => {
  expect((await rule([a(), b(0, { state: { life: 0 } })], attack)).broken).toEqual(['targeting']);
});
