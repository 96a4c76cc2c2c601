/** One move toward something that may be many moves away. */
import { Course } from '../../geometry/paths/course.ts';
import { pointGoal } from '../../geometry/paths/goal.ts';
import { PathSearch } from '../../geometry/paths/path-search.ts';
import { withoutNeedlessPoints } from '../../geometry/paths/tidy.ts';
import { distanceBetween, offset, type Point, unitAt } from '../../geometry/point.ts';
import { roundLength, roundPoint } from '../../geometry/rounding.ts';
import { longestAllowed } from '../../geometry/search.ts';
import { firstStretch, lengthThrough } from '../../geometry/segment.ts';
import type { Game, Placed } from '../game.ts';
import { COST } from '../play/work.ts';
import { LIMITS } from '../schemas/limits.ts';
import { impassableOnly, meterOf } from '../table/ground.ts';
import { radiusOf } from '../table/measuring.ts';
import { type Gait, type Route, routeThrough } from '../table/route.ts';
import type { Table } from '../table/table.ts';
import { movementViolations } from './movement.ts';
import { Pathfinder } from './pathfinder.ts';

/** A move that gains less than this is not worth its AP. */
export const LEAST_GAIN = 0.1;
const PRECISION = 0.02;

/** Offsets to try from a place that cannot be had, the nearest first. */
const NEARBY = [0, 0.4, 0.8, 1.3, 2, 3, 4.5, 6.5].flatMap((radius) =>
  Array.from({ length: radius === 0 ? 1 : 16 }, (_, turn) => offset({ x: 0, y: 0 }, unitAt(turn * 22.5), radius)),
);

export class Approach<G extends Game> {
  readonly pathfinder: Pathfinder<G>;
  readonly #table: Table<G>;
  readonly #mover: Placed<G>;
  readonly #gait: Gait;
  readonly #amongWalls: Course;
  #search?: PathSearch;

  constructor(table: Table<G>, mover: Placed<G>, gait: Gait) {
    this.#table = table;
    this.#mover = mover;
    this.#gait = gait;
    this.pathfinder = new Pathfinder(table, mover, gait);
    const meter = meterOf((units) => table.work.spend(units));
    this.#amongWalls = new Course(impassableOnly(table, mover, gait), meter);
  }

  /** As far as it can go along the whole way to a point, which it is to stop `short` of; or else to near there. */
  toward(goal: Point, short: number): Route | undefined {
    const way = this.#wayTo(goal, short);
    const length = Math.min(lengthThrough(way) - short, this.#gait.allowance);
    if (length < LEAST_GAIN) return undefined;
    const isPaidFor = (stretch: number) => roundLength(this.#along(way, stretch).cost) <= this.#gait.allowance;
    const route = this.#along(way, longestAllowed(length, isPaidFor, PRECISION));
    const isLegal = movementViolations(this.#table, this.#mover, route, this.#gait).length === 0;
    if (isLegal && route.points.length <= LIMITS.points) return route.cost < LEAST_GAIN ? undefined : route;
    return this.#nearTo(route.end, firstStretch(way, length + radiusOf(this.#mover)).at(-1) ?? goal);
  }

  /** Round impassable terrain alone, since models will have moved by then. With no such way, the straight line. */
  #wayTo({ x, y }: Point, short: number): Point[] {
    const [course, goal] = [this.#amongWalls, { x, y }];
    if (Number.isFinite(course.cost(course.start, goal))) return [course.start, goal];
    this.#search ??= new PathSearch(course, false);
    const found = this.#search.pathTo(pointGoal(goal));
    if (found) return withoutNeedlessPoints(course, found, LIMITS.points);
    const ring = Math.max(short, 2 * radiusOf(this.#mover));
    return [...(this.#search.pathTo({ center: goal, nearest: ring, farthest: ring }) ?? [course.start]), goal];
  }

  #along(way: readonly Point[], length: number): Route {
    const points = firstStretch(way, length).slice(1).map(roundPoint);
    return routeThrough(this.#table, this.#mover, this.#gait.isStraight ? points.slice(-1) : points, this.#gait);
  }

  /** To the place near `wanted` that it can reach, and that comes closest to `onward`. */
  #nearTo(wanted: Point, onward: Point): Route | undefined {
    const bound = distanceBetween(this.#mover, onward) - LEAST_GAIN;
    this.#table.work.spend(NEARBY.length * COST.face);
    const ends = NEARBY.map(({ x, y }) => ({ x: wanted.x + x, y: wanted.y + y }))
      .map((end) => ({ end, left: distanceBetween(end, onward) }))
      .filter(({ end, left }) => left <= bound && distanceBetween(this.#mover, end) <= this.#gait.allowance)
      .sort((a, b) => a.left - b.left);
    for (const { end } of ends) {
      const route = this.pathfinder.reaches(end) && this.pathfinder.to(roundPoint(end));
      if (route) return route;
    }
    return undefined;
  }
}
