import { expect, it } from 'vitest';
import { strike } from '../scene.ts';

const twice = (faces, options = undefined) => strike({ multiplier: 2 }, [5, ...faces], {}, options);

it('it is one save of two dice, and both must pass', async () => {
  const ruling = await twice([10, 10]);
  expect(ruling.rollsFor('save')).toMatchObject([{ faces: [10, 10], outcome: 'pass' }]);
  expect((await twice([1, 11])).hp('b')).toBe(2);
});

it('with one die sent, one more is asked for', async () => {
  expect((await twice([15])).need).toMatchObject({ purpose: 'save', count: 1 });
});

it('two failed dice cost 1 HP, or 2 with each', async () => {
  const [one, each] = [await twice([11, 12]), await twice([11, 12], { multiplierWounds: 'each' })];
  expect([one.hp('b'), each.hp('b')]).toEqual([2, 1]);
  expect([one.options, each.options]).toEqual([['multiplierWounds'], ['multiplierWounds']]);
});

it('one failed die does not bring the option in', async () => {
  expect((await twice([11, 2], { multiplierWounds: 'each' })).options).toEqual([]);
});

it('each and extra-wound add up', async () => {
  const ruling = await twice([20, 12], { multiplierWounds: 'each', saveOnTwenty: 'extra-wound' });
  expect([ruling.hp('b'), ruling.options]).toEqual([0, ['multiplierWounds', 'saveOnTwenty']]);
});
