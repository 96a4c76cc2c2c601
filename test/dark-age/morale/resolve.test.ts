import { expect, it } from 'vitest';
import { a, b, end, inRound, rule, strike } from '../scene.ts';

const steady = { state: { morale: 'resolve' } };
const lastOfRound = (card, options = undefined) =>
  rule(inRound([a(card), b(9, { state: { activated: true } })], {}, options), end());

it('it keeps Panic off, and changes no roll', async () => {
  const ruling = await strike({ onHit: [{ type: 'panic' }] }, [5, 2], steady);
  expect([ruling.state('b').morale, ruling.numbers, ruling.options]).toEqual(['resolve', [10, 10], []]);
});

it('it outlasts the round, unless resolveLasts is round', async () => {
  const [kept, lost] = [await lastOfRound(steady), await lastOfRound(steady, { resolveLasts: 'round' })];
  expect([kept.state('a').morale, lost.state('a').morale]).toEqual(['resolve', undefined]);
  expect([kept.options, lost.options]).toEqual([['resolveLasts'], ['resolveLasts']]);
});

it('that option leaves Panic alone', async () => {
  const ruling = await lastOfRound({ state: { morale: 'panic' } }, { resolveLasts: 'round' });
  expect([ruling.state('a').morale, ruling.options]).toEqual(['panic', []]);
});
