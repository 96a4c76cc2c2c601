import { expect, it } from 'vitest';
import { commitmentTo, fairDice } from '../../src/games/fair-dice.ts';

const SEED = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f';
const GAME = '00000000-0000-4000-8000-000000000000';

const facesOf = (nonces, die, count) => {
  const dice = fairDice(
    SEED,
    GAME,
    nonces.map((nonce) => ({ nonce })),
  );
  return Array.from({ length: count }, (_, index) => dice(index, die));
};

// The values are those of docs/audit.md, worked out by the Python on that page.
it('gives the faces and the commitment that the manual lists', () => {
  expect(commitmentTo(SEED)).toBe('630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd');
  expect(facesOf([], 20, 6)).toEqual([1, 12, 10, 20, 1, 20]);
  expect(facesOf(['salt', 'соль'], 10, 6)).toEqual([3, 5, 3, 5, 2, 7]);
});

it('skips a word that would favor low faces', () => {
  // With 3 * 2^30 sides, a quarter of all words are skipped.
  expect(facesOf([], 3 * 2 ** 30, 8)).toEqual([
    3156086681, 1520126432, 570920490, 678182491, 2937323561, 481904560, 2963590511, 2978620281,
  ]);
});

it('spreads its faces evenly', () => {
  const counts = Array(20).fill(0);
  for (const face of facesOf([], 20, 20_000)) counts[face - 1]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquare).toBeLessThan(43.8);
});
