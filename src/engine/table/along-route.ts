/** Places along a route, each given by the inches of track from its start. */
import { interpolate, type Point } from '../../geometry/point.ts';
import { roundPoint } from '../../geometry/rounding.ts';
import { longestAllowed } from '../../geometry/search.ts';
import { legsOf, lengthOf } from '../../geometry/segment.ts';
import type { Route } from './route.ts';

const STEP = 0.05;

const trackLength = ({ points }: Route): number => legsOf(points).reduce((sum, leg) => sum + lengthOf(leg), 0);

/** The point so far along, and the route's own points on either side of it. */
export function cutRoute({ points, end }: Route, along: number): { before: Point[]; at: Point; after: Point[] } {
  let left = along;
  for (const [index, leg] of legsOf(points).entries()) {
    const length = lengthOf(leg);
    if (left < length) {
      const at = left > 0 ? roundPoint(interpolate(leg.from, leg.to, left / length)) : leg.from;
      return { before: points.slice(1, index + 1), at, after: points.slice(index + 1) };
    }
    left -= length;
  }
  return { before: points.slice(1, -1), at: end, after: [] };
}

/**
 * How far along a route lies its last point that `suits`. It is sought backward in steps of 0.05", and then to 0.01".
 * `surelyNotFor` gives a distance around a point within which none suits, and so lengthens the step.
 */
export function lastAlong(
  route: Route,
  suits: (point: Point) => boolean,
  surelyNotFor: (point: Point) => number = () => 0,
): number | undefined {
  let unsuited = trackLength(route);
  if (suits(route.end)) return unsuited;
  while (unsuited > 0) {
    const along = Math.max(0, unsuited - Math.max(STEP, surelyNotFor(cutRoute(route, unsuited).at)));
    const suitsFurther = (further: number) => suits(cutRoute(route, along + further).at);
    if (suitsFurther(0)) {
      // The exact limit lies where a rounded length tips over, so the last whole hundredth before it is taken.
      const limit = along + longestAllowed(unsuited - along, suitsFurther);
      return Math.max(along, Math.floor(limit * 100) / 100);
    }
    unsuited = along;
  }
  return undefined;
}
