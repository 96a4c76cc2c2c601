import { expect, it } from 'vitest';
import { a, armed, attack, b, charge, moveTo, pike, red, rule, sword } from '../scene.ts';

const horror = { abilities: ['Cause Panic'] };

it('a charger tests PS before it attacks, and a failure gives it Panic', async () => {
  expect(await rule([a(), b(2, horror)], charge, [13, 15])).toMatchObject({
    purposes: ['test', 'to-hit'],
    numbers: [12, 9],
  });
  expect((await rule([a(), b(2, horror)], charge, [12, 15])).numbers).toEqual([12, 11]);
});

it('the enemy tests when it is the horror that moves', async () => {
  const ruling = await rule([a(horror), b(2)], charge, [13, 15]);
  expect([ruling.rolls[0].model, ruling.numbers]).toEqual(['b', [12, 13]]);
});

it('there is no test without new contact with an enemy', async () => {
  expect((await rule([a(), b(0, horror)], attack, [15])).purposes).toEqual(['to-hit']);
  expect((await rule([armed(pike), b(5, horror)], charge, [15])).purposes).toEqual(['to-hit']);
  expect((await rule([a(), red('f', 13, 10, horror)], moveTo(12))).status).toBe('resolved');
});

it('a model that cannot gain Panic does not roll', async () => {
  expect((await rule([a({ state: { morale: 'resolve' } }), b(2, horror)], charge, [15])).purposes).toEqual(['to-hit']);
});

it('being knocked back into it counts', async () => {
  const ruling = await rule(
    [armed({ ...sword, abilities: ['Knockback (12)'] }), b(), red('f', 15, 10, horror)],
    attack,
    [5, 2, 2, 13],
  );
  expect(ruling.state('b').morale).toBe('panic');
});
