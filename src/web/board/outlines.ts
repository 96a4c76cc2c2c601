/** An area as the API traces it: closed outlines, filled by the even-odd rule. */
import type { Point } from '../api/types.ts';
import { distanceBetween } from './things.ts';

const edgesOf = (outlines: Point[][]): [Point, Point][] =>
  outlines.flatMap((outline) =>
    outline.map((corner, index): [Point, Point] => [outline.at(index - 1) ?? corner, corner]),
  );

export function isInside(outlines: Point[][], { x, y }: Point): boolean {
  const crossed = edgesOf(outlines).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return crossed.length % 2 === 1;
}

/** A corner, since a line between two may cut through what the area goes round. */
export const nearestWithin = (outlines: Point[][], point: Point): Point | undefined =>
  outlines.flat().toSorted((a, b) => distanceBetween(a, point) - distanceBetween(b, point))[0];

export const pathOf = (outlines: Point[][]): string =>
  outlines.map((outline) => `M${outline.map(({ x, y }) => `${x} ${y}`).join('L')}Z`).join('');
