import { offset, type Point, unitToward } from '../point.ts';
import { roundPoint } from '../rounding.ts';
import { longestAllowed } from '../search.ts';
import { lengthOf, type Segment } from '../segment.ts';

/** A line or a circle, by the distance along it. */
export interface Curve {
  readonly length: number;
  pointAt(distance: number): Point;
  headingAt(distance: number): Point;
}

/** The narrowest opening that is sure to be noticed. */
const FINEST_STEP = 0.004;

export const unitAtRadians = (angle: number): Point => ({ x: Math.cos(angle), y: Math.sin(angle) });

export const radiansToward = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** It begins on the side that faces a point, so that turning the whole table turns its points with it. */
export function circle(center: Point, radius: number, facing: Point): Curve {
  const first = radiansToward(center, facing);
  return {
    length: 2 * Math.PI * radius,
    pointAt: (distance) => offset(center, unitAtRadians(first + distance / radius), radius),
    headingAt: (distance) => unitAtRadians(first + distance / radius + Math.PI / 2),
  };
}

/** The line that runs beside a segment. */
export function beside(segment: Segment, aside: number): Curve {
  const heading = unitToward(segment.from, segment.to);
  return {
    length: lengthOf(segment),
    pointAt: (distance) => offset(segment.from, heading, distance, aside),
    headingAt: () => heading,
  };
}

/**
 * Points of a curve where `slackAt` is not negative: both ends of each such stretch, and points at most `spacing` apart
 * between them. Slack changes no faster than the point moves, so a step as long as the slack skips nothing.
 */
export function openPoints(curve: Curve, spacing: number, slackAt: (point: Point) => number) {
  const pointAt = (distance: number) => roundPoint(curve.pointAt(distance));
  const lastOpen = (open: number, barred: number) => {
    const toward = (length: number) => open + Math.sign(barred - open) * length;
    return toward(longestAllowed(Math.abs(barred - open), (length) => slackAt(pointAt(toward(length))) >= 0, 1e-4));
  };
  let [distance, slack] = [0, slackAt(pointAt(0))];
  const found = slack >= 0 ? [0] : [];
  while (distance < curve.length) {
    const [before, wasOpen] = [distance, slack >= 0];
    const due = Math.min(curve.length, wasOpen ? (found.at(-1) as number) + spacing : curve.length);
    distance = Math.min(due, distance + Math.max(FINEST_STEP, Math.abs(slack)));
    slack = slackAt(pointAt(distance));
    if (wasOpen !== slack >= 0) found.push(wasOpen ? lastOpen(before, distance) : lastOpen(distance, before));
    else if (wasOpen && distance === due) found.push(distance);
  }
  return found.map((at) => ({ point: pointAt(at), distance: at }));
}
