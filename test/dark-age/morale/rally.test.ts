import { expect, it } from 'vitest';
import { a, act, b, inReserve, red, rule, wall } from '../scene.ts';

const panicked = { state: { morale: 'panic' } };
const friendAt = (gap, card = panicked) => red('f', 11 + gap, 10, { stats: { ps: 3 }, ...card });
const rally = { ...act('rally'), target: 'f' };

it('a model rallies itself at -2 PS for 1 AP, and its Panic becomes Resolve', async () => {
  const ruling = await rule([a(panicked)], act('rally'), [10]);
  expect(ruling).toMatchObject({ purposes: ['test'], numbers: [10] });
  expect(ruling.state('a')).toMatchObject({ ap: 2, morale: 'resolve' });
});

it('a failure costs the AP and leaves the Panic', async () => {
  expect((await rule([a(panicked)], act('rally'), [11])).state('a')).toMatchObject({ ap: 2, morale: 'panic' });
});

it('it tests its own PS for a friend within 8", with no need of sight', async () => {
  const ruling = await rule({ models: [a(), friendAt(8)], terrain: [wall(14, { blocksSight: true })] }, rally, [12]);
  expect([ruling.state('f').morale, ruling.state('a').morale]).toEqual(['resolve', undefined]);
  expect((await rule([a(), friendAt(8.01)], rally)).broken).toEqual(['rally']);
});

it('a panicked model rallies a friend at -2, and stays panicked', async () => {
  const ruling = await rule([a(panicked), friendAt(1)], rally, [10]);
  expect([ruling.numbers, ruling.state('a').morale]).toEqual([[10], 'panic']);
});

it('the target must be a friend on the table that has Panic', async () => {
  expect((await rule([a()], act('rally'))).broken).toEqual(['rally']);
  expect((await rule([a(), friendAt(1, { state: { morale: 'resolve' } })], rally)).broken).toEqual(['rally']);
  expect((await rule([a(), b(1, panicked)], { ...rally, target: 'b' })).broken).toEqual(['rally']);
  expect((await rule([a(), inReserve(friendAt(1))], rally)).broken).toEqual(['targeting']);
});
