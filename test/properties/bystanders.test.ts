import { expect, it } from 'vitest';
import { odds } from '../../src/engine/odds/odds.ts';
import { rulesetOf } from '../../src/rulesets/index.ts';
import { countedOdds, flattened } from '../support/odds.ts';

const darkAge = rulesetOf('dark-age');
const stats = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 1 };
const enemy = (id, x, y, more = {}) => ({ id, side: 'blue', x, y, stats, ...more });
const tough = { stats: { ...stats, hp: 3 } };

/** At so short a range a miss scatters half an inch, which leaves few enough landings to count them all. */
function blastsAt(others, weapon = {}) {
  const mortar = { id: 'mortar', as: 8, pw: 5, rn: 12, attacks: 2, pattern: { type: 'blast', radius: 1 }, ...weapon };
  const gunner = { id: 'gunner', side: 'red', x: 10, y: 20, stats, base: 25, weapons: [mortar] };
  return {
    board: { models: [gunner, enemy('target', 13, 20, tough), ...others] },
    action: { type: 'attack', actor: 'gunner', target: 'target', measured: { distance: 1 } },
    dice: { faces: [] },
    assumeDefaults: true,
  };
}

const wounding = { pw: undefined, onHit: [{ type: 'wound', amount: 1 }] };
const [left, right] = [enemy('left', 13, 21.5), enemy('right', 13, 18.5)];

it.each([
  ['a bystander that saves', blastsAt([left])],
  ['bystanders that the first may kill', blastsAt([left, { ...right, ...tough }], { ...wounding, attacks: 3 })],
  ['a friend whose death ends the melee', blastsAt([{ ...left, side: 'red', y: 21.2 }, right], wounding)],
  [
    'a bystander whose aura dies with it',
    blastsAt([enemy('chill', 12, 21.2, { abilities: ['Chilling Aura'] })], wounding),
  ],
  ['a bystander that the first may weaken', blastsAt([{ ...left, ...tough }], { abilities: ['Sunder Armor'] })],
  ['a bystander that the first may push away', blastsAt([left], { ...wounding, abilities: ['Knockback'] })],
  ['bystanders of a weapon that can malfunction', blastsAt([left, right], { ...wounding, mal: 19 })],
])('blasts in a row over %s have the odds of a count over every way', (_, request) => {
  const counted = countedOdds(darkAge, request, 20_000, { byClass: true });
  expect(Object.keys(counted).length).toBeGreaterThan(2);
  expect(flattened(odds(darkAge, request))).toEqual(counted);
});
