import { expect, it } from 'vitest';
import { a, armed, b, mortar, moveTo, rule } from '../dark-age/scene.ts';

it('gives coordinates to a hundredth of an inch', async () => {
  expect((await rule([a()], moveTo(10, 12.009999999999998))).summary).toBe('a moves to (10, 12.01).');
  const atPoint = { type: 'attack', actor: 'a', point: { x: 15.300000000000002, y: 10 } };
  expect((await rule([armed(mortar)], atPoint)).summary).toContain('attacks (15.3, 10) ');
});

it('says whom a move that ends in contact attacks', async () => {
  expect((await rule([a(), b(3)], moveTo(13), [5, 15])).summary).toBe(
    'a moves to (13, 10). a attacks b: a hit. b loses 1 HP.',
  );
});
