/** A shortest path bends only where it rounds a barrier, or meets the border of rough ground. */
import { distanceBetween, offset, type Point, unitToward } from '../point.ts';
import { type Region, signedDistance } from '../region.ts';
import { roundPoint } from '../rounding.ts';
import { distanceToSegment, lengthOf, type Segment } from '../segment.ts';
import { type Course, edgeCount, type Obstacle } from './course.ts';
import { beside, type Curve, circle, openPoints, radiansToward, unitAtRadians } from './curves.ts';

export interface Bend extends Point {
  /** At a barrier, the direction away from it, scaled so that a leg which only grazes it has a component of at most 1. */
  readonly outward?: Point;
  /** At rough ground, the direction of its border. */
  readonly along?: Point;
}

/** How far the straight legs that stand for an arc stray from it. */
const SAG = 0.004;
/** More than rounding a coordinate can move a point. */
const HAIR = 0.0003;
export const BORDER_SPACING = 0.25;

/** The widest angle that one leg may span on a circle. */
const stepRound = (radius: number) => 2 * Math.acos(radius / (radius + SAG));

/** Bends outside an arc, so close together that the legs between them clear it. */
function roundArc(center: Point, radius: number, middle: number, sweep: number): Bend[] {
  const widest = stepRound(radius);
  const steps = Math.ceil(sweep / widest);
  return Array.from({ length: steps + 1 }, (_, index) => {
    const away = unitAtRadians(middle + sweep * (index / steps - 0.5));
    const { x, y } = roundPoint(offset(center, away, radius + SAG + HAIR));
    return { x, y, outward: { x: away.x / (0.75 * widest), y: away.y / (0.75 * widest) }, along: undefined };
  });
}

const trueEdges = (edges: readonly Segment[]) => edges.filter((edge) => lengthOf(edge) > 0);

/** The arcs at a polygon's hollow corners lie inside it, and are dropped with all else that is barred. */
function roundBarrier({ region, room }: Obstacle, start: Point): Bend[] {
  const edges = trueEdges(region.edges ?? []);
  if (edges.length === 0)
    return roundArc(region.center, region.radius + room, radiansToward(region.center, start), 2 * Math.PI).slice(1);
  return edges.flatMap(({ from, to: corner }, index) => {
    const next = edges[(index + 1) % edges.length] as Segment;
    const [a, b] = [unitToward(from, corner), unitToward(next.to, corner)];
    const sweep = Math.acos(Math.max(-1, Math.min(1, -(a.x * b.x + a.y * b.y))));
    return sweep > 1e-6 ? roundArc(corner, room, Math.atan2(a.y + b.y, a.x + b.x), sweep) : [];
  });
}

/** The curves that run just outside a region, where they may come within the limit. */
function bordersOf(region: Region, course: Course): Curve[] {
  if (!region.edges) return [circle(region.center, region.radius + SAG + HAIR, course.start)];
  course.meter(0, edgeCount(region) ** 2);
  return trueEdges(region.edges)
    .filter((edge) => distanceToSegment(course.start, edge) <= course.limit)
    .map((edge) => {
      const left = beside(edge, HAIR);
      return signedDistance(region, left.pointAt(left.length / 2)) > 0 ? left : beside(edge, -HAIR);
    });
}

function alongRough(region: Region, course: Course): Bend[] {
  const others = course.rough.filter((other) => other !== region).map((other) => ({ region: other, room: 0 }));
  const spacing = region.edges
    ? BORDER_SPACING
    : Math.min(BORDER_SPACING, (region.radius + SAG) * stepRound(region.radius));
  const slackAt = (point: Point) => {
    const spare = course.limit - distanceBetween(course.start, point);
    return spare < 0 ? spare : Math.min(course.slackToPass(point), course.slackAmong(others, point));
  };
  return bordersOf(region, course).flatMap((border) =>
    openPoints(border, spacing, slackAt).map(({ point: { x, y }, distance }) => ({
      x,
      y,
      outward: undefined,
      along: border.headingAt(distance),
    })),
  );
}

export function bendsOf(course: Course): Bend[] {
  const isOpen = (bend: Bend) => {
    course.meter(0, 2);
    return distanceBetween(course.start, bend) <= course.limit && course.slackToPass(bend) >= 0;
  };
  return [
    ...course.barriers.flatMap((barrier) => roundBarrier(barrier, course.start).filter(isOpen)),
    ...course.rough.flatMap((region) => alongRough(region, course)),
  ];
}

/** Whether a leg with this run and length passes a bend's barrier by, rather than head into it or away from it. */
export const grazes = ({ outward }: Bend, dx: number, dy: number, length: number): boolean =>
  !outward || Math.abs(outward.x * dx + outward.y * dy) <= length;
