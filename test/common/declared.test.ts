import { expect, it } from 'vitest';
import { a, armed, attack, b, blue, charge, effect, inRound, rifle, rule, wall, wound } from '../dark-age/scene.ts';

const measuring = (measured, board = {}, faces = []) =>
  rule({ models: [armed(rifle), b(20)], ...board }, { ...attack, measured }, faces);
const modifiers = Object.entries({ as: 1, df: 2, pw: 3, ar: 5 }).map(([stat, value]) => ({
  stat,
  value,
  reason: 'a card',
}));

it('a measured distance and cover overrule the board, and their penalties keep their rules', async () => {
  const ruling = await measuring({ distance: 9, cover: 'light' }, {}, [15]);
  expect([ruling.numbers, ruling.by('range-penalty', 'to-hit'), ruling.by('cover', 'to-hit')]).toEqual([[8], -2, -2]);
  expect(ruling.steps.some((step) => step.rule === 'declared')).toBe(true);
});

it('they overrule it both ways', async () => {
  const terrain = [wall(15, { blocksSight: true })];
  expect((await measuring({ distance: 3, sight: true, cover: 'none' }, { terrain })).numbers).toEqual([12]);
  expect((await measuring({ distance: 3, sight: false })).broken).toEqual(['sight']);
});

it('a measured 0 is contact, and a measured gap is not', async () => {
  expect((await rule([a(), b(5)], { ...attack, measured: { distance: 0 } })).numbers).toEqual([10]);
  expect((await measuring({ distance: 0 })).broken).toEqual(['ranged']);
  expect((await rule([a(), b()], { ...attack, measured: { distance: 1 } })).broken).toEqual(['melee']);
});

it('what was measured holds only for the target', async () => {
  const ruling = await rule(
    [armed({ ...rifle, attacks: 2 }), b(3), blue('c', 10, 14)],
    { ...attack, nextTargets: ['c'], measured: { distance: 9, cover: 'heavy' } },
    [15, 15],
  );
  expect(ruling.numbers).toEqual([6, 12]);
});

it('attacking stats go to the actor and defending ones to the target, for this action only', async () => {
  const ruling = await rule([a(), b()], { ...attack, modifiers }, [5, 2]);
  expect([ruling.numbers, ruling.by('declared', 'to-hit'), ruling.by('declared', 'save')]).toEqual([[13, 12], 3, 2]);
  expect((await rule(ruling.board, attack)).numbers).toEqual([10]);
});

it('a declared MV lengthens a charge', async () => {
  expect((await rule([a(), b(6)], { ...charge, modifiers: [{ stat: 'mv', value: 2 }] })).numbers).toEqual([11]);
});

it('an effect costs nothing and ignores turn order', async () => {
  const ruling = await rule(inRound([a(), b(9)], { active: 'a' }), effect('b', wound(1)));
  expect([ruling.state('b'), ruling.board.turn]).toEqual([
    { hp: 2, ap: 3 },
    { round: 1, side: 'red', active: 'a' },
  ]);
});
