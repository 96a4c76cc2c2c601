import { expect, it } from 'vitest';
import { resolve } from '../../src/engine/judging/resolve.ts';
import { animaTactics } from '../../src/rulesets/anima-tactics/index.ts';
import {
  a,
  attack,
  b,
  charge,
  counters,
  dodges,
  giveState,
  inState,
  model,
  oddsOf,
  special,
  withSpecial,
} from './table.ts';

/** Each model's chance of each loss, by ruling on every sequence of faces. */
function countedOut(request, faces = [], chances = {}) {
  const { board } = resolve(animaTactics, { ...request, dice: { faces }, assumeDefaults: true });
  if (!board) for (let face = 1; face <= 10; face++) countedOut(request, [...faces, face], chances);
  for (const { id, stats, state } of board?.models ?? []) {
    const key = `${id} loses ${stats.life - state.life}`;
    chances[key] = (chances[key] ?? 0) + 10 ** -faces.length;
  }
  return chances;
}
const c = model('c', 'blue', 10, 11, inState('poison'));

it.each([
  ['a charge against a counterattack', [a(), b(4)], charge, counters],
  ['the best of two dice against a dodge', [a(special('attack', { dice: 2 })), b()], withSpecial(attack), dodges],
  [
    'two attacks with a wound to resist',
    [a(special('attack', { attacks: 2, attack: -3, resist: 13, onHit: [{ type: 'wound', amount: 2 }] })), b()],
    withSpecial(attack),
    {},
  ],
  [
    'an area that a poisoned model dodges',
    [a(special('attack', { area: 1, onDamage: [{ type: 'throw' }] })), b(), c],
    withSpecial(attack),
    { ...dodges, 'c.reaction': 'dodge' },
  ],
])('equal a count over all faces for %s', async (_, models, action, choices) => {
  const counted = countedOut({ board: { models }, action, choices });
  const losses = (await oddsOf(models, action, choices)).models.flatMap(({ id, loses }) =>
    loses.map(({ amount, chance }) => [`${id} loses ${amount}`, chance.value]),
  );
  expect(losses.length).toBeGreaterThan(2);
  for (const [key, value] of losses) expect(value, key).toBeCloseTo(counted[key], 10);
});

it('stay within the work budget for a long chain of counterattacks', async () => {
  const deep = { stats: { apMax: 40 } };
  const ids = ['a', 'b'].flatMap((id) =>
    ['', '.2', '.3', '.4', '.5', '.6', '.7', '.8'].map((nth) => `${id}.reaction${nth}`),
  );
  const odds = await oddsOf([a(deep), b(4, deep)], charge, Object.fromEntries(ids.map((id) => [id, 'counterattack'])));
  expect([odds.success.fraction, odds.models.length]).toEqual(['31/100', 2]);
});

it('stay within it for an area over a dozen dodging models', async () => {
  const crowd = Array.from({ length: 12 }, (_, index) =>
    model(`m${index}`, 'blue', 18 + 2 * (index % 4), 12 + 2 * Math.floor(index / 4)),
  );
  const caster = a(special('ranged', { range: 16, area: 8, dice: 3, resist: 12, onHit: [giveState('slow')] }));
  const choices = Object.fromEntries(['b', ...crowd.map(({ id }) => id)].map((id) => [`${id}.reaction`, 'dodge']));
  expect((await oddsOf([caster, b(9), ...crowd], withSpecial(attack), choices)).models).toHaveLength(13);
});
