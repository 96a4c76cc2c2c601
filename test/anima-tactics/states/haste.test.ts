import { expect, it } from 'vitest';
import { a, b, inState, nextRound } from '../table.ts';

const recovered = async (level, ap) =>
  (await nextRound([a(inState('haste', level, { ap })), b(5)])).model('a').state.ap;

it('recovers 1 AP more, whatever its level, within the maximum', async () => {
  expect([await recovered(0, 0), await recovered(1, 0), await recovered(3, 0), await recovered(1, 2)]).toEqual([
    3, 4, 4, 4,
  ]);
});
