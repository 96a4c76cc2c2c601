import { expect, it } from 'vitest';
import { a, effect, rule, strikeWith } from '../scene.ts';

const fearless = { abilities: ['Never Panic'] };

it('no effect or ability gives it Panic', async () => {
  expect((await rule([a(fearless)], effect('a', { type: 'panic' }))).state('a').morale).toBeUndefined();
  expect((await strikeWith('Victimize', [5, 2], fearless)).state('b').morale).toBeUndefined();
});

it('it is still a living target', async () => {
  expect((await strikeWith('Bleed', [5, 2], fearless)).state('b').counters).toEqual({ bleed: 1 });
});
