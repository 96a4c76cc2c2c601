import { expect, it } from 'vitest';
import { a, b, having, model, nextRound, rule, ruleFirst, startRound } from '../table.ts';

it('adds the recovery to the AP left, up to the maximum, and clears the round', async () => {
  const spent = { ap: 0, moved: ['run'], escaped: true, sought: true, activated: true, hidden: true };
  const ruling = await nextRound([a({ state: spent }), b(5, { state: { ap: 2 } })]);
  expect(ruling.board.models.map(({ state }) => state)).toEqual([
    { ap: 3, life: 14, hidden: true },
    { ap: 4, life: 14 },
  ]);
});

it('gives the turn to the highest d10, rolling ties again', async () => {
  expect((await rule([a(), b(5)], startRound, [4, 4, 3, 8])).board.turn).toEqual({ round: 1, side: 'blue' });
});

it('adds 1 for the ability Initiative, for each character; version 1 added it once', async () => {
  const quick = having('Initiative');
  const models = [a(quick), model('c', 'red', 5, 5, having('Initiative', 'initiative')), b(5)];
  const totalsOf = (ruling) => ruling.rollsFor('initiative').map(({ total }) => total);
  expect(totalsOf(await rule(models, startRound, [5, 5]))).toEqual([7, 5]);
  expect(totalsOf(ruleFirst(models, startRound, [5, 5]))).toEqual([6, 5]);
});

it('names the model that brings each +1', async () => {
  const models = [a(having('Initiative')), model('c', 'red', 5, 5, having('Initiative')), b(5)];
  const [{ modifiers }] = (await rule(models, startRound, [5, 5])).rollsFor('initiative');
  expect(modifiers.map(({ text }) => text)).toEqual(['Initiative of a', 'Initiative of c']);
});

it('adds nothing for a model that has been removed', async () => {
  const models = [a({ ...having('Initiative'), state: { removed: true } }), model('c', 'red', 5, 5), b(5)];
  expect((await rule(models, startRound, [5, 4])).rollsFor('initiative')[0].total).toBe(5);
});
