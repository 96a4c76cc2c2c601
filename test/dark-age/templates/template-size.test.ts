import { expect, it } from 'vitest';
import { armed, attack, b, blue, flamer, rule, shoot } from '../scene.ts';

const stream = { ...flamer, pattern: { type: 'stream' } };
const covers = async (weapon, x, y) =>
  (await rule([armed(weapon), b(1), blue('c', x, y)], attack)).templates[0].covers.includes('c');

it('without rn a spray is 8" long and a stream 10"', async () => {
  for (const [weapon, length] of [
    [flamer, 8],
    [stream, 10],
    [{ ...flamer, rn: 5 }, 5],
  ]) {
    expect(await covers(weapon, 11 + length, 10)).toBe(true);
    expect(await covers(weapon, 11.01 + length, 10)).toBe(false);
    expect((await shoot(weapon, length + 0.01)).broken).toEqual(['ranged']);
  }
});

it('its far end is 3" wide for a spray and 1" for a stream, unless width is given', async () => {
  for (const [weapon, x, width] of [
    [flamer, 18.5, 3],
    [stream, 20.5, 1],
    [{ ...flamer, pattern: { type: 'spray', width: 5 } }, 18.5, 5],
  ]) {
    expect(await covers(weapon, x, 10.5 + width / 2)).toBe(true);
    expect(await covers(weapon, x, 10.52 + width / 2)).toBe(false);
  }
});

it('its narrow end is 0.5" wide and touches the base of the shooter', async () => {
  const [{ outline }] = (await shoot(flamer, 3)).templates;
  expect(outline.filter(({ x }) => x === 10.5).map(({ y }) => y)).toEqual([9.75, 10.25]);
});
