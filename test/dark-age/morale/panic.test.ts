import { expect, it } from 'vitest';
import { a, attack, b, rule, strike, wound } from '../scene.ts';

const panicked = { state: { morale: 'panic' } };

it('it is -2 AS for the attacker and +2 DF for the target, and leaves the save alone', async () => {
  expect((await rule([a(panicked), b()], attack, [5])).numbers).toEqual([8, 10]);
  expect((await rule([a(), b(0, panicked)], attack, [5])).numbers).toEqual([12, 10]);
});

it('it is -2 PS', async () => {
  const ruling = await strike({ test: { stat: 'ps', onFail: [wound(1)] } }, [5, 2, 2], panicked);
  expect(ruling.by('panic', 'test')).toBe(-2);
});

it('it counts from the roll after it is gained, and a second adds nothing', async () => {
  expect((await strike({ attacks: 3, onHit: [{ type: 'panic' }] }, [5, 2, 5, 2, 15])).numbers).toEqual([
    10, 10, 12, 10, 12,
  ]);
});
