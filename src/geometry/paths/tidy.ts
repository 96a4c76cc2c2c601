/** Improves a path that the search found among a finite set of bends. Its start and end stay. */
import { offset, type Point } from '../point.ts';
import { roundPoint } from '../rounding.ts';
import { type Bend, BORDER_SPACING } from './bends.ts';
import type { Course } from './course.ts';

const FINEST_SLIDE = 0.002;
/** What being rid of one point may add to a path that has few enough already. */
const NEGLIGIBLE = 0.0005;

/** Slides one bend along its border of rough ground, if that pays. */
function slide(course: Course, path: Bend[], index: number, step: number): boolean {
  const [before, bend, after] = path.slice(index - 1, index + 2) as [Bend, Bend, Bend];
  const { along } = bend;
  if (!along) return false;
  const cost = course.costThrough([before, bend, after]);
  const better = [step, -step]
    .map((ahead) => roundPoint(offset(bend, along, ahead)))
    .find((point) => course.slackToPass(point) >= 0 && course.costThrough([before, point, after]) < cost - 1e-5);
  if (better) path[index] = { ...better, along };
  return better !== undefined;
}

/** Moves each crossing into or out of rough ground to its best place. */
export function withBestCrossings(course: Course, found: readonly Bend[]): Bend[] {
  const path = [...found];
  for (let step = BORDER_SPACING / 2; step >= FINEST_SLIDE; ) {
    let hasMoved = false;
    for (let index = 1; index < path.length - 1; index++) hasMoved = slide(course, path, index, step) || hasMoved;
    if (!hasMoved) step /= 2;
  }
  return path;
}

/** Where the leg from `a` to `b` and the leg from `c` to `d` would meet if both were longer. */
function meeting(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  const cross = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const share = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / cross;
  if (!(share >= 1 && Number.isFinite(share))) return undefined;
  return roundPoint({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
}

/** Drops the point at `index`, or makes one of it and the next, if that adds no more than `tolerance`. */
function shorten(course: Course, path: Point[], index: number, tolerance: number): 'dropped' | 'merged' | undefined {
  const [a, b, c, d] = path.slice(index - 1, index + 3) as [Point, Point, Point, Point?];
  const toNext = course.costThrough([a, b, c]);
  if (course.cost(a, c) <= toNext + tolerance) {
    path.splice(index, 1);
    return 'dropped';
  }
  const corner = d && meeting(a, b, c, d);
  if (!d || !corner || course.slackToPass(corner) < 0) return undefined;
  if (course.costThrough([a, corner, d]) > toNext + course.cost(c, d) + tolerance) return undefined;
  path.splice(index, 2, corner);
  return 'merged';
}

/** The path without needless points, and with at most `most` after its start if that can be had at any small price. */
export function withoutNeedlessPoints(course: Course, found: readonly Point[], most: number): Point[] {
  const path = [...found];
  for (let tolerance = NEGLIGIBLE; tolerance < 1; tolerance *= 1.5) {
    const isWanted = () => tolerance === NEGLIGIBLE || path.length - 1 > most;
    for (let index = 1; index < path.length - 1 && isWanted(); ) {
      if (shorten(course, path, index, tolerance) !== 'dropped') index++;
    }
  }
  return path;
}
