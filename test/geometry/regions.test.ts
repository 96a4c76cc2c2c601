import { describe, expect, it } from 'vitest';
import { clearance, disc, polygon, rectangle, signedDistance } from '../../src/geometry/region.ts';
import { roundLength } from '../../src/geometry/rounding.ts';
import { coveredLength, cutAtBorder, isInside } from '../../src/geometry/spans.ts';

const at = (x, y) => ({ x, y });
const segment = (x1, y1, x2, y2) => ({ from: at(x1, y1), to: at(x2, y2) });
const horseshoe = [at(0, 0), at(6, 0), at(6, 6), at(4, 6), at(4, 2), at(2, 2), at(2, 6), at(0, 6)];
const lengthInside = (regions, line) =>
  coveredLength(
    line,
    regions.flatMap((region) => cutAtBorder(region, line).filter((span) => isInside(region, line, span))),
  );

describe.each([
  ['clockwise', horseshoe],
  ['counterclockwise', horseshoe.toReversed()],
])('a concave polygon, %s', (_name, corners) => {
  const region = polygon(corners);

  it.each([
    [1, 4, -1],
    [3, 4, 1],
    [9, 10, 5],
    [6, 3, 0],
  ])('is at (%d, %d) a distance of %d away', (x, y, distance) => {
    expect(roundLength(signedDistance(region, at(x, y)))).toBe(distance);
  });

  it('touches a segment that lies wholly inside it', () => expect(clearance(region, segment(1, 1, 5, 1))).toBe(0));
  it('is clear of a segment in its hollow', () => expect(clearance(region, segment(3, 3.5, 3, 9))).toBe(1));
  it('holds both stretches of a line through its arms', () =>
    expect(lengthInside([region], segment(-1, 4, 7, 4))).toBeCloseTo(4));
  it('holds none of a line along its edge', () => expect(lengthInside([region], segment(-1, 0, 7, 0))).toBe(0));
  it('holds a line that enters exactly at a corner', () =>
    expect(lengthInside([region], segment(-1, -1, 1, 1))).toBeCloseTo(Math.SQRT2));
});

it('a turned rectangle has its width along its own axis', () => {
  expect(roundLength(signedDistance(rectangle(at(0, 0), 8, 2, 90), at(0, 5)))).toBe(1);
});

it('overlapping regions count their shared stretch once', () => {
  expect(lengthInside([disc(at(2, 0), 2), disc(at(4, 0), 2)], segment(-5, 0, 9, 0))).toBeCloseTo(6);
});

it.each([
  [6.000000001, 6],
  [6.005, 6.01],
  [6.004999999999999, 6.01],
  [6.0049, 6],
  [-0.001, 0],
])('%d rounds to %d', (raw, rounded) => {
  expect(roundLength(raw)).toBe(rounded);
});
