import { expect, it } from 'vitest';
import { a, attack, b, dodges, having, lifeOf, rule } from '../table.ts';

const giant = having('Damage Resistance');

it('is not asked to react, and may not', async () => {
  expect(lifeOf(await rule([a(), b(0, giant)], attack, [7]))).toBe(9);
  expect((await rule([a(), b(0, giant)], attack, [7], dodges)).broken).toEqual(['damage-resistance']);
});

it('still acts, and its target still reacts', async () => {
  expect((await rule([a(giant), b()], attack)).need.id).toBe('b.reaction');
});
