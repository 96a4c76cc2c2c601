import { distanceBetween, offset, type Point, unitAt } from './point.ts';
import { distanceBetweenSegments, distanceToSegment, type Segment } from './segment.ts';

/** A disc or, when it has `edges`, a polygon inside that disc. The disc makes far regions cheap to rule out. */
export interface Region {
  readonly center: Point;
  readonly radius: number;
  readonly edges?: readonly Segment[];
}

export const disc = (center: Point, radius: number): Region => ({ center, radius });

export function polygon(corners: readonly Point[]): Region {
  const center = {
    x: corners.reduce((sum, { x }) => sum + x, 0) / corners.length,
    y: corners.reduce((sum, { y }) => sum + y, 0) / corners.length,
  };
  const radius = corners.reduce((farthest, corner) => Math.max(farthest, distanceBetween(center, corner)), 0);
  return {
    center,
    radius,
    edges: corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] as Point })),
  };
}

export function rectangle(center: Point, width: number, depth: number, degrees: number): Region {
  const axis = unitAt(degrees);
  const corner = (along: number, across: number) => offset(center, axis, (along * width) / 2, (across * depth) / 2);
  return polygon([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
}

/** Even-odd rule, so concave polygons and either winding work. */
function encloses(edges: readonly Segment[], { x, y }: Point): boolean {
  let inside = false;
  for (const { from, to } of edges) {
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) inside = !inside;
  }
  return inside;
}

/** The distance from a point to the region's border: negative inside. */
export function signedDistance({ center, radius, edges }: Region, point: Point): number {
  if (!edges) return distanceBetween(center, point) - radius;
  let nearest = Number.POSITIVE_INFINITY;
  for (const edge of edges) nearest = Math.min(nearest, distanceToSegment(point, edge));
  return encloses(edges, point) ? -nearest : nearest;
}

/** How close a segment comes to the region: 0 when it touches or lies inside. */
export function clearance({ center, radius, edges }: Region, segment: Segment): number {
  if (!edges) return Math.max(0, distanceToSegment(center, segment) - radius);
  if (encloses(edges, segment.from)) return 0;
  let nearest = Number.POSITIVE_INFINITY;
  for (const edge of edges) {
    nearest = Math.min(nearest, distanceBetweenSegments(segment, edge));
    if (nearest === 0) break;
  }
  return nearest;
}

/** False only when the region is surely farther than `margin` from the segment. */
export function mayReach({ center, radius }: Region, segment: Segment, margin: number): boolean {
  return distanceToSegment(center, segment) <= radius + margin;
}
