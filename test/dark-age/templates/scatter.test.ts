import { expect, it } from 'vitest';
import { armed, attack, b, blue, mortar, red, rule, shoot } from '../scene.ts';

const landing = async (gap, ...faces) => (await shoot(mortar, gap, [18, ...faces])).templates[0].center;

it('a miss rolls a d20 and then a d360', async () => {
  expect((await shoot(mortar, 10, [18])).need).toMatchObject({ purpose: 'scatter', die: 20 });
  expect((await shoot(mortar, 10, [18, 7])).need).toMatchObject({ purpose: 'direction', die: 360 });
});

it('it moves half the die, unrounded, from the center of the target', async () => {
  expect(await landing(10, 7, 90)).toEqual({ x: 21, y: 13.5 });
  expect(await landing(10, 7, 180)).toEqual({ x: 17.5, y: 10 });
});

it('a direction of 0 reads as 360', async () => {
  expect(await landing(10, 7, 0)).toEqual({ x: 24.5, y: 10 });
});

it('it moves at most half the distance from edge to edge', async () => {
  expect(await landing(7, 20, 270)).toEqual({ x: 18, y: 6.5 });
});

it('a declared distance sets that limit', async () => {
  const ruling = await rule([armed(mortar), b(10)], { ...attack, measured: { distance: 6 } }, [18, 20, 90]);
  expect(ruling.templates[0].center).toEqual({ x: 21, y: 13 });
});

it('a short scatter still hits the target, and asks for no center', async () => {
  expect((await shoot(mortar, 10, [18, 5, 90, 15])).hp('b')).toBe(2);
});

it('it may leave the table', async () => {
  const ruling = await rule([red('a', 10, 1, { weapons: [mortar] }), blue('b', 21, 1)], attack, [18, 8, 270]);
  expect(ruling.templates).toMatchObject([{ center: { x: 21, y: -3 }, covers: [] }]);
});
