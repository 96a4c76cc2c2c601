import { distanceBetween, type Point } from '../point.ts';
import { clearance, mayReach, type Region, signedDistance } from '../region.ts';
import { lengthOf, type Segment } from '../segment.ts';
import { coveredLength, type Span, spansInside } from '../spans.ts';

/** A region that the moving point must keep `room` away from. */
export interface Obstacle {
  readonly region: Region;
  readonly room: number;
}

/** The ground as the center of one base meets it. */
export interface Ground {
  readonly start: Point;
  /** The most that a path may cost. */
  readonly limit: number;
  /** Opposite corners of the box that the point stays in. */
  readonly bounds: readonly [least: Point, most: Point];
  /** What can be neither crossed nor stopped on. */
  readonly barriers: readonly Obstacle[];
  /** What can be crossed but not stopped on. */
  readonly occupied: readonly Obstacle[];
  /** Where each inch counts as two. */
  readonly rough: readonly Region[];
}

/** Counts work: quick looks at a point or a region, and exact tests against an edge. It may throw to end a search. */
export type Meter = (glances: number, edges: number) => void;

/** Slack is not measured beyond this, so that far obstacles need only a glance. */
const AMPLE = 0.25;

export const edgeCount = ({ edges }: Region): number => edges?.length ?? 1;

/** Measures points and legs against the part of the ground that is within the limit. Slack is negative where barred. */
export class Course implements Ground {
  readonly start: Point;
  readonly limit: number;
  readonly bounds: Ground['bounds'];
  readonly barriers: readonly Obstacle[];
  readonly occupied: readonly Obstacle[];
  readonly rough: readonly Region[];
  readonly meter: Meter;
  /** The barriers as the first leg meets them: one that the start is in may be left, but not cut any deeper. */
  readonly #firstBarriers: readonly Obstacle[];

  constructor({ start, limit, bounds, barriers, occupied, rough }: Ground, meter: Meter) {
    const isNear = (region: Region, room = 0) => {
      meter(1, edgeCount(region));
      return signedDistance(region, start) - room <= limit + AMPLE;
    };
    this.start = start;
    this.limit = limit;
    this.bounds = bounds;
    this.meter = meter;
    this.barriers = barriers.filter(({ region, room }) => isNear(region, room));
    this.occupied = occupied.filter(({ region, room }) => isNear(region, room));
    this.rough = rough.filter((region) => isNear(region));
    this.#firstBarriers = this.barriers.map(({ region, room }) => ({
      region,
      room: Math.min(room, signedDistance(region, start) - 1e-9),
    }));
  }

  /** How far a point is from the nearest of some obstacles. */
  slackAmong(obstacles: readonly Obstacle[], point: Point): number {
    let slack = AMPLE;
    let edges = 0;
    for (const { region, room } of obstacles) {
      if (distanceBetween(region.center, point) - region.radius - room >= slack) continue;
      edges += edgeCount(region);
      slack = Math.min(slack, signedDistance(region, point) - room);
    }
    this.meter(obstacles.length, edges);
    return slack;
  }

  slackToPass(point: Point): number {
    const [least, most] = this.bounds;
    const inBounds = Math.min(point.x - least.x, point.y - least.y, most.x - point.x, most.y - point.y);
    return Math.min(inBounds, this.slackAmong(this.barriers, point));
  }

  isRough(point: Point): boolean {
    const near = this.rough.filter(({ center, radius }) => distanceBetween(center, point) < radius);
    this.meter(
      this.rough.length,
      near.reduce((sum, region) => sum + edgeCount(region), 0),
    );
    return near.some((region) => signedDistance(region, point) < 0);
  }

  slackToStop(point: Point): number {
    return Math.min(this.slackToPass(point), this.slackAmong(this.occupied, point));
  }

  /** The least slack along a leg, exact only while it is under `ample` and the leg is open. */
  slackAlong(leg: Segment, ample = AMPLE): number {
    let slack = ample;
    let [glances, edges] = [0, 0];
    for (const { region, room } of leg.from === this.start ? this.#firstBarriers : this.barriers) {
      glances++;
      if (!mayReach(region, leg, room + slack)) continue;
      edges += 3 * edgeCount(region);
      slack = Math.min(slack, clearance(region, leg) - room);
      if (slack < 0) break;
    }
    this.meter(glances, edges);
    return slack;
  }

  /** What a leg costs: infinite if it is barred. */
  cost(from: Point, to: Point): number {
    const leg = { from, to };
    if (this.slackAlong(leg, 0) < 0) return Number.POSITIVE_INFINITY;
    if (this.rough.length === 0) return lengthOf(leg);
    const crossed = this.rough.filter((region) => mayReach(region, leg, 0));
    const spans: Span[] = [];
    for (const region of crossed) spans.push(...spansInside(region, leg));
    const edges = crossed.reduce((sum, region) => sum + edgeCount(region), 0);
    this.meter(this.rough.length, (edges + 4 * crossed.length) * (2 + spans.length));
    return lengthOf(leg) + coveredLength(leg, spans);
  }

  costThrough(points: readonly Point[]): number {
    return points.slice(1).reduce((sum, to, index) => sum + this.cost(points[index] as Point, to), 0);
  }
}
