import { expect, it } from 'vitest';
import { a, attack, b, giveState, oddsOf, rule, special, stands, use, withSpecial } from '../table.ts';

const hex = a(special('effect', { resist: 13, effects: [giveState('slow')] }));

it.each([
  [5, 'pass', undefined],
  [4, 'fail', { slow: 1 }],
])('avoids the effects on d10 + Resistance at or over the number: %i', async (face, outcome, states) => {
  const ruling = await rule([hex, b(3)], { ...use, target: 'b' }, [face]);
  expect(ruling.rollsFor('resist')).toMatchObject([{ model: 'b', targetNumber: 5, outcome }]);
  expect(ruling.model('b').state.counters).toEqual(states);
});

it('is not rolled by the user', async () => {
  expect((await rule([hex], use)).model('a').state.counters).toEqual({ slow: 1 });
});

it('is one roll for all the effects of a hit, saves no damage, and is not made after a miss', async () => {
  const models = [
    a(special('attack', { resist: 13, onHit: [giveState('slow')], onDamage: [giveState('poison')] })),
    b(),
  ];
  const hit = await rule(models, withSpecial(attack), [7, 9], stands);
  expect([hit.purposes, hit.model('b').state]).toEqual([['attack', 'resist'], { ap: 4, life: 9 }]);
  expect((await rule(models, withSpecial(attack), [1], stands)).purposes).toEqual(['attack']);
});

it("counts as the action's success when it fails", async () => {
  expect((await oddsOf([hex, b(3)], { ...use, target: 'b' })).success.fraction).toBe('2/5');
});
