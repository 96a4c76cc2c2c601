import { expect, it } from 'vitest';
import { rifle, shoot, wall } from '../scene.ts';

const coverOf = async (...terrain) => (await shoot(rifle, 7, [18], { terrain })).by('cover', 'to-hit');

it('light cover is -2 and heavy -4', async () => {
  expect(await coverOf(wall(14, { cover: 'light' }))).toBe(-2);
  expect(await coverOf(wall(14, { cover: 'heavy' }))).toBe(-4);
  expect(await coverOf(wall(14, { movement: 'rough' }))).toBe(0);
});

it('only the best piece counts', async () => {
  expect(await coverOf(wall(13, { cover: 'light' }), wall(14, { cover: 'heavy' }), wall(15, { cover: 'heavy' }))).toBe(
    -4,
  );
});

it('a piece counts if it touches the line between the centers, from edge to edge', async () => {
  expect(await coverOf(wall(14, { cover: 'light' }, { y: 13 }))).toBe(-2);
  expect(await coverOf(wall(14, { cover: 'light' }, { y: 13.02 }))).toBe(0);
  expect(await coverOf(wall(18, { cover: 'light' }))).toBe(0);
});

it('a piece that blocks sight is heavy cover by default when the target is still seen', async () => {
  expect(await coverOf(wall(14, { blocksSight: true }, { depth: 0.4 }))).toBe(-4);
});

it('a controlled piece is ignored, and the others still count', async () => {
  expect(await coverOf(wall(11, { cover: 'heavy' }), wall(14, { cover: 'light' }))).toBe(-2);
});
