import { distanceBetween, offset, type Point, unitToward } from '../point.ts';
import { roundPoint } from '../rounding.ts';
import { circle, openPoints } from './curves.ts';

/** Where a path may end: from `nearest` to `farthest` away from a center. Both are 0 for a point. */
export interface Goal {
  readonly center: Point;
  readonly nearest: number;
  readonly farthest: number;
  /** Any further condition. It is asked only of an end that would be the best so far. */
  accepts?(end: Point): boolean;
}

const END_SPACING = 0.05;
const RING_SPACING = 0.25;

export const pointGoal = (center: Point): Goal => ({ center, nearest: 0, farthest: 0 });

export const distanceToGoal = ({ center, farthest }: Goal, point: Point): number =>
  Math.max(0, distanceBetween(center, point) - farthest);

export function nearestEnd({ center, nearest, farthest }: Goal, point: Point): Point {
  if (farthest === 0) return center;
  const distance = Math.max(nearest, Math.min(farthest, distanceBetween(center, point)));
  return roundPoint(offset(center, unitToward(center, point), distance));
}

/** Ends to try where the nearest is barred or dear: the open points of rings that fill the goal. */
export function endsOf({ center, nearest, farthest }: Goal, start: Point, slackAt: (point: Point) => number): Point[] {
  if (farthest === 0) return slackAt(center) >= 0 ? [center] : [];
  const rings = Math.ceil((farthest - nearest) / RING_SPACING) + 1;
  return Array.from({ length: rings }, (_, ring) => {
    const radius = Math.max(nearest, farthest - ring * RING_SPACING);
    return openPoints(circle(center, radius, start), ring === 0 ? END_SPACING : RING_SPACING, slackAt);
  }).flatMap((found) => found.map(({ point }) => point));
}
