import { expect, it } from 'vitest';
import { rifle, shoot } from '../scene.ts';

it.each([
  [3.99, 0, 0],
  [4, 0, -1],
  [4.004, 0, -1],
  [4.01, -1, -1],
  [8, -1, -2],
  [8.01, -2, -2],
  [10, -2, -2],
  [16, -3, -4],
])(
  'at %s" it is %s, or %s with full bands, and the option is listed only if they differ',
  async (gap, exceeds, full) => {
    for (const [rangeBands, penalty] of Object.entries({ exceeds, full })) {
      const ruling = await shoot(rifle, gap, [15], { options: { rangeBands } });
      expect(ruling.by('range-penalty', 'to-hit')).toBe(penalty);
      expect(ruling.options).toEqual(exceeds === full ? [] : ['rangeBands']);
    }
  },
);

it('it does not touch PW', async () => {
  expect((await shoot(rifle, 10, [5])).numbers).toEqual([10, 9]);
});
