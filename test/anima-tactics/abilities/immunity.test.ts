import { expect, it } from 'vitest';
import { a, effectOn, giveState, having, inState, lifeOf, rule, runTo } from '../table.ts';

it('keeps off the state that it names, and no other', async () => {
  const ruling = await rule(
    [a(having('Immunity (Poison)', 'immunity: doom'))],
    effectOn('a', giveState('poison'), giveState('doom'), giveState('slow')),
  );
  expect(ruling.model('a').state.counters).toEqual({ slow: 1 });
});

it('voids a counter that the board already has', async () => {
  expect(lifeOf(await rule([a({ ...having('Immunity (Poison)'), ...inState('poison') })], runTo(15)), 'a')).toBe(14);
});

it('is reported when it names no state', async () => {
  expect((await rule([a(having('Immunity (Fire)'))], runTo(15))).unapplied).toMatchObject([
    { ability: 'Immunity (Fire)' },
  ]);
});
