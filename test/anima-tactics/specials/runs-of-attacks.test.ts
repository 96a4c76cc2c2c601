import { expect, it } from 'vitest';
import { a, attack, b, charge, counters, outcomesOf, rule, special, stands, withSpecial } from '../table.ts';

const flurry = (kind, fields) => a(special(kind, { attacks: 2, ...fields }));
const standsTwice = { ...stands, 'b.reaction.2': 'none' };

it('asks for a reaction to each attack', async () => {
  const ruling = await rule([flurry('attack'), b()], withSpecial(attack), [7, 7, 5], {
    ...stands,
    'b.reaction.2': 'dodge',
  });
  expect([ruling.purposes, outcomesOf(ruling)]).toEqual([
    ['attack', 'attack', 'dodge'],
    ['hit', 'miss'],
  ]);
});

it('gives the charge bonus to the first alone', async () => {
  const ruling = await rule([flurry('charge'), b(5)], withSpecial(charge), [5, 5], standsTwice);
  expect(ruling.rollsFor('attack').map(({ total }) => total)).toEqual([12, 10]);
});

it('stops when the target is removed or thrown', async () => {
  expect(
    (await rule([flurry('attack'), b(0, { state: { life: 1 } })], withSpecial(attack), [7, 7], standsTwice)).unused
      .faces,
  ).toEqual([7]);
  expect(
    outcomesOf(
      await rule([flurry('attack', { onDamage: [{ type: 'throw' }] }), b()], withSpecial(attack), [7, 7], standsTwice),
    ),
  ).toEqual(['hit']);
});

it('stops when a counterattack removes the attacker', async () => {
  const ruling = await rule(
    [{ ...flurry('attack'), state: { life: 1 } }, b()],
    withSpecial(attack),
    [1, 5, 9],
    counters,
  );
  expect(ruling.rollsFor('attack').map((roll) => roll.model)).toEqual(['a', 'b']);
});
