import { expect, it } from 'vitest';
import { a, archer, attack, b, counters, lifeOf, outcomesOf, rule, stands, strip } from '../table.ts';

it('takes the measured distance, cover and sight over the board', async () => {
  const board = { models: [archer(), b(30)], terrain: [strip(15, { blocksSight: true })] };
  const ruling = await rule(board, { ...attack, measured: { distance: 10, cover: 'light', sight: true } }, [7], stands);
  expect([ruling.by('cover', 'attack'), ruling.steps[0].rule]).toEqual([-1, 'declared']);
});

it('fights a melee, counterattack and all, at a measured distance of 0', async () => {
  expect(outcomesOf(await rule([a(), b(3)], { ...attack, measured: { distance: 0 } }, [1, 5, 9], counters))).toEqual([
    'miss',
    'hit',
  ]);
});

const modifiers = Object.entries({ attack: 3, damage: 2, defense: 1, armor: -1 }).map(([stat, value]) => ({
  stat,
  value,
}));

it('gives attacking stats to the actor and defending ones to the target, for this action only', async () => {
  const ruling = await rule([a(), b()], { ...attack, modifiers }, [5], stands);
  expect(ruling.rollsFor('attack')).toMatchObject([{ total: 13, against: { total: 10 } }]);
  expect([lifeOf(ruling), ruling.model('a').state.modifiers]).toEqual([6, undefined]);
});

it('leaves the return blow unchanged', async () => {
  const ruling = await rule([a(), b()], { ...attack, modifiers }, [1, 5, 8], counters);
  expect([ruling.rollsFor('attack')[1].total, lifeOf(ruling, 'a')]).toEqual([11, 10]);
});
