import { expect, it } from 'vitest';
import { a, armed, attack, b, blue, legalActions, rifle, rule, sword } from '../scene.ts';

const left = { ...sword, group: 'pair', rf: 1 };
const right = { id: 'knife', as: 3, pw: 2, attacks: 2, group: 'pair' };
const axe = { id: 'axe', as: 1, pw: 8 };
const leftSpent = a({ weapons: [left, right], state: { used: { sword: 1 } } });

it('naming any weapon uses its whole group in listed order, for 1 AP', async () => {
  const ruling = await rule([armed(left, axe, right), b()], { ...attack, weapon: 'knife' }, [15, 15, 15]);
  expect(ruling.numbers).toEqual([10, 7, 7]);
  expect(ruling.state('a')).toMatchObject({ ap: 2, used: { sword: 1, knife: 1 } });
});

it('nextTargets counts rolls across the group', async () => {
  const ruling = await rule(
    [armed(left, right), b(), blue('c', 9, 10)],
    { ...attack, nextTargets: ['c', 'b'] },
    [15, 15, 15],
  );
  expect(ruling.targets).toEqual(['b', 'c', 'b']);
});

it('another weapon that cannot be used is skipped and not counted, but the named one must be usable', async () => {
  const ruling = await rule([leftSpent, b()], { ...attack, weapon: 'knife' }, [15, 15]);
  expect(ruling.state('a').used).toEqual({ sword: 1, knife: 1 });
  expect((await rule([leftSpent, b()], { ...attack, weapon: 'sword' })).broken).toEqual(['rate-of-fire']);
});

it('a group of a gun and a blade shoots from afar and strikes in contact', async () => {
  const both = armed({ ...rifle, group: 'pair' }, left);
  expect((await rule([both, b(3)], attack, [15])).numbers).toEqual([12]);
  expect((await rule([both, b()], attack, [15])).numbers).toEqual([10]);
});

it('several usable groups are a choice, each named by its first weapon, and the first is the default', async () => {
  const ruling = await rule([a({ ...leftSpent, weapons: [rifle, left, axe, right] }), b()], attack);
  expect(ruling.need).toMatchObject({ type: 'choice', id: 'a.weapon', side: 'red', default: { option: 'sword' } });
  expect(ruling.offered).toEqual(['sword', 'axe']);
});

it('an answer picks the group, as an option or as a weapon', async () => {
  for (const answer of ['axe', { option: 'axe' }, { weapon: 'axe' }]) {
    expect((await rule([armed(sword, axe), b()], attack, [], { 'a.weapon': answer })).numbers).toEqual([5]);
  }
});

it('one usable group is not asked about, and an answer for another breaks the rule that stops it', async () => {
  expect((await rule([armed(rifle, sword), b()], attack)).numbers).toEqual([10]);
  expect((await rule([armed(rifle, sword), b()], attack, [], { 'a.weapon': 'rifle' })).broken).toEqual(['ranged']);
  expect((await rule([armed(rifle, sword), b()], attack, [], { 'a.weapon': 'club' })).broken).toEqual([
    'weapon-groups',
  ]);
});

it('a named weapon leaves no choice, so an answer beside it is reported unused', async () => {
  const ruling = await rule([armed(sword, axe), b()], { ...attack, weapon: 'sword' }, [15], { 'a.weapon': 'axe' });
  expect(ruling).toMatchObject({ numbers: [10], unused: { choices: ['a.weapon'] } });
});

it('a model without weapons cannot attack', async () => {
  expect((await rule([armed(), b()], attack)).broken).toEqual(['weapon-groups']);
});

it('legal-actions lists a group once, by a weapon that can be used', async () => {
  expect(await legalActions([armed(left, right, axe), b()], 'a')).toEqual([
    { ...attack, weapon: 'sword' },
    { ...attack, weapon: 'axe' },
  ]);
  expect(await legalActions([leftSpent, b()], 'a')).toEqual([{ ...attack, weapon: 'knife' }]);
});
