import { expect, it } from 'vitest';
import { a, attack, b, charge, red, rifle, rule, shoot, sword, wound } from '../scene.ts';

it('a die at MAL hits the attacker, and one below does not', async () => {
  const ruling = await shoot(rifle, 3, [19, 10]);
  expect([ruling.hp('a'), ruling.hp('b')]).toEqual([2, 3]);
  expect((await shoot(rifle, 3, [18])).outcomes).toEqual(['miss']);
});

it('it is a malfunction even if the die would have hit', async () => {
  expect(await shoot({ ...rifle, mal: 10 }, 3, [10, 5])).toMatchObject({
    outcomes: ['malfunction', 'pass'],
    savers: ['a'],
  });
});

it('the hit has the printed PW and multiplier, without charge, gang-up or any modifier', async () => {
  const attacker = a({
    weapons: [{ ...sword, mal: 19, multiplier: 2 }],
    state: { modifiers: [{ stat: 'pw', value: 3, lasts: 'game' }] },
  });
  const ruling = await rule(
    [attacker, b(2), red('f', 14, 10)],
    {
      ...charge,
      modifiers: [
        { stat: 'pw', value: 2 },
        { stat: 'ar', value: 5 },
      ],
    },
    [20],
  );
  expect(ruling.need).toMatchObject({ purpose: 'save', model: 'a', targetNumber: 10, count: 2 });
});

it('the effects of the weapon fall on the attacker', async () => {
  const ruling = await shoot({ ...rifle, onHit: [{ type: 'panic' }], onWound: [wound(1)] }, 3, [20, 15]);
  expect(ruling.state('a')).toMatchObject({ hp: 1, morale: 'panic' });
});

it('the other attacks go on, unless the attacker is dead', async () => {
  const burst = { ...rifle, attacks: 2 };
  expect((await shoot(burst, 3, [19, 15, 13])).purposes).toEqual(['to-hit', 'save', 'to-hit']);
  const ruling = await rule([a({ weapons: [burst], state: { hp: 1 } }), b(3)], attack, [19, 15]);
  expect(ruling.state('a').removed).toBe(true);
});
