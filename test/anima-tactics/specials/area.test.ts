import { expect, it } from 'vitest';
import {
  a,
  attack,
  b,
  dodges,
  giveState,
  lifeOf,
  model,
  optionsOf,
  outcomesOf,
  rule,
  special,
  use,
  withSpecial,
} from '../table.ts';

const spent = { state: { ap: 0 } };
const fireball = (fields) => a(special('ranged', { range: 16, area: 2, ...fields }));
const crowd = [
  b(9, spent),
  model('far', 'blue', 23, 10, spent),
  model('friend', 'red', 20, 12, spent),
  model('out', 'blue', 20, 6.9, spent),
];
const shot = withSpecial(attack);
const coveredBy = ({ steps }) => steps.find(({ type }) => type === 'template')?.covers;

it('has all within its radius of the target face one total, nearest first', async () => {
  const ruling = await rule([fireball(), ...crowd], shot, [7]);
  expect([ruling.purposes, coveredBy(ruling)]).toEqual([['attack'], ['b', 'friend', 'far']]);
  expect(crowd.map(({ id }) => lifeOf(ruling, id))).toEqual([9, 9, 9, 14]);
});

it('spreads no farther when the shot misses', async () => {
  const ruling = await rule([fireball(), ...crowd], shot, [2]);
  expect([outcomesOf(ruling), coveredBy(ruling)]).toEqual([['miss'], undefined]);
});

it('lets the others dodge knowing the total, but not counterattack', async () => {
  const models = [a(special('attack', { area: 1 })), b(0, spent), model('c', 'blue', 9, 10)];
  const pending = await rule(models, shot, [7]);
  expect([pending.need.id, optionsOf(pending), pending.need.text.includes('12')]).toEqual([
    'c.reaction',
    ['none', 'dodge'],
    true,
  ]);
  expect(outcomesOf(await rule(models, shot, [7, 5], { 'c.reaction': 'dodge' }))).toEqual(['hit', 'miss']);
  expect((await rule(models, shot, [7], { 'c.reaction': 'counterattack' })).broken).toEqual(['counterattack']);
});

it('lies around the user in melee, and needs no hit on the target', async () => {
  const models = [
    a(special('attack', { area: 1 })),
    b(),
    model('c', 'blue', 8, 10, spent),
    model('d', 'blue', 12.5, 10, spent),
  ];
  const ruling = await rule(models, shot, [7, 9], dodges);
  expect([coveredBy(ruling), outcomesOf(ruling)]).toEqual([
    ['b', 'c'],
    ['miss', 'hit'],
  ]);
});

it('spares its user, hidden models, and friends if the card says so', async () => {
  const models = [
    fireball({ area: 12, affects: 'enemies' }),
    ...crowd.slice(0, 3),
    model('shade', 'blue', 20, 8, { state: { hidden: true } }),
  ];
  expect(coveredBy(await rule(models, shot, [7]))).toEqual(['b', 'far']);
});

it('lies where the target stood before it was thrown', async () => {
  const ruling = await rule([fireball({ onDamage: [{ type: 'throw' }] }), crowd[0], crowd[2]], shot, [7]);
  expect([ruling.model('b').x, coveredBy(ruling)]).toEqual([25, ['b', 'friend']]);
});

it.each([
  [undefined, ['b', 'c']],
  ['friends', ['a', 'c']],
  ['enemies', ['b']],
])('spreads an effect around its user to %s', async (affects, ids) => {
  const aura = a(special('effect', { area: 3, affects, effects: [giveState('haste')] }));
  const { board } = await rule([aura, b(3), model('c', 'red', 8, 10), model('d', 'red', 5, 10)], use);
  expect(board.models.filter(({ state }) => state.counters?.haste).map(({ id }) => id)).toEqual(ids);
});
