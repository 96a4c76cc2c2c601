import { expect, it } from 'vitest';
import { a, b, inState, nextRound } from '../table.ts';

const recovered = async (level, stats) =>
  (await nextRound([a({ ...inState('slow', level, { ap: 1 }), stats }), b(5)])).model('a').state.ap;

it('recovers 1 AP less, and never takes any away', async () => {
  expect([await recovered(0), await recovered(1), await recovered(1, { apRecovery: 0 })]).toEqual([4, 3, 1]);
});
