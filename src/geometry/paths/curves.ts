import { offset, type Point, unitToward } from '../point.ts';
import { roundPoint } from '../rounding.ts';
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

export const circle = (center: Point, radius: number): Curve => ({
  length: 2 * Math.PI * radius,
  pointAt: (distance) => offset(center, unitAtRadians(distance / radius), radius),
  headingAt: (distance) => unitAtRadians(distance / radius + Math.PI / 2),
});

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
  const found: { point: Point; distance: number }[] = [];
  let previous: (typeof found)[number] | undefined;
  let due = 0;
  for (let distance = 0, isDone = false; !isDone; ) {
    const point = roundPoint(curve.pointAt(distance));
    const slack = slackAt(point);
    const here = slack >= 0 ? { point, distance } : undefined;
    isDone = distance >= curve.length;
    if (here && (!previous || distance >= due || isDone)) {
      found.push(here);
      due = distance + spacing;
    }
    if (!here && previous && previous !== found.at(-1)) found.push(previous);
    previous = here;
    distance = Math.min(curve.length, distance + Math.max(FINEST_STEP, Math.abs(slack)), here ? due : curve.length);
  }
  return found;
}
