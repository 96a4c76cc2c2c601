import { expect, it } from 'vitest';
import { a, archer, attack, b, dodges, optionsOf, outcomesOf, rule } from '../table.ts';

it('is offered before any die, after doing nothing and before a counterattack', async () => {
  const ruling = await rule([a(), b()], attack, [7]);
  expect(ruling).toMatchObject({ rolls: [], need: { id: 'b.reaction', side: 'blue', default: { option: 'none' } } });
  expect(optionsOf(ruling)).toEqual(['none', 'dodge', 'counterattack']);
});

it('adds a die, rolled after the attack die, for 1 AP', async () => {
  const ruling = await rule([a(), b()], attack, [7, 4], dodges);
  expect(ruling.purposes).toEqual(['attack', 'dodge']);
  expect(ruling.rollsFor('attack')).toMatchObject([{ against: { faces: [4], total: 13 }, outcome: 'miss' }]);
  expect(ruling.model('b').state.ap).toBe(3);
});

it('waits for the defender to roll', async () => {
  expect((await rule([a(), b()], attack, [7], dodges)).need).toMatchObject({
    purpose: 'dodge',
    side: 'blue',
    die: 10,
    count: 1,
  });
});

it('works against a shot, and after the model has activated', async () => {
  expect(outcomesOf(await rule([archer(), b(8, { state: { activated: true } })], attack, [7, 4], dodges))).toEqual([
    'miss',
  ]);
});

it('is not asked with no AP, yet an answer is still checked', async () => {
  const models = [a(), b(0, { state: { ap: 0 } })];
  expect((await rule(models, attack, [7])).status).toBe('resolved');
  expect((await rule(models, attack, [7, 4], dodges)).broken).toEqual(['action-points']);
});

it('refuses an answer that is no reaction', async () => {
  expect((await rule([a(), b()], attack, [7], { 'b.reaction': 'parry' })).broken).toEqual(['dodge']);
});
