import { expect, it } from 'vitest';
import { a, archer, attack, b, model, rule, stands } from '../table.ts';

const penalty = async (models) => (await rule(models, attack, [7], stands)).by('shooting-into-melee', 'attack');

it('costs 1 however many friends touch the target', async () => {
  expect(await penalty([archer(), b(9), model('c', 'red', 21, 10), model('d', 'red', 20, 11)])).toBe(-1);
});

it("does not count the target's own friends or a third side", async () => {
  expect(await penalty([archer(), b(9), model('c', 'blue', 21, 10), model('d', 'green', 20, 11)])).toBe(0);
});

it('does not apply in melee', async () => {
  expect(await penalty([a(), b(), model('c', 'red', 12, 10)])).toBe(0);
});
