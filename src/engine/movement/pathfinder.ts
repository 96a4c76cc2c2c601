import { outlinesOf } from '../../geometry/contour.ts';
import { Course } from '../../geometry/paths/course.ts';
import { distanceToGoal, type Goal, pointGoal } from '../../geometry/paths/goal.ts';
import { PathSearch } from '../../geometry/paths/path-search.ts';
import { withBestCrossings, withoutNeedlessPoints } from '../../geometry/paths/tidy.ts';
import type { Point } from '../../geometry/point.ts';
import { ROUNDED_OFF, roundLength } from '../../geometry/rounding.ts';
import type { Game, Placed } from '../game.ts';
import { COST } from '../play/work.ts';
import { LIMITS } from '../schemas/limits.ts';
import { groundFor, meterOf } from '../table/ground.ts';
import { CONTACT, inContact, radiusOf, type Spot } from '../table/measuring.ts';
import { contactPoint, type Gait, type Route, routeThrough } from '../table/route.ts';
import type { Table } from '../table/table.ts';
import { movementViolations } from './movement.ts';

/** An outline is traced on a grid of so many cells each way. */
const OUTLINE_CELLS = 40;

type Spend = (units: number) => void;

/** The shortest legal routes of one model from where it stands. The search proposes, and the movement rule judges. */
export class Pathfinder<G extends Game> {
  readonly #table: Table<G>;
  readonly #mover: Placed<G>;
  readonly #gait: Gait;
  readonly #spend: Spend;
  #begun?: { course: Course; search: PathSearch };

  constructor(table: Table<G>, mover: Placed<G>, gait: Gait, spend: Spend = (units) => table.work.spend(units)) {
    this.#table = table;
    this.#mover = mover;
    this.#gait = gait;
    this.#spend = spend;
  }

  to(point: Point): Route | undefined {
    const straight = routeThrough(this.#table, this.#mover, [point], this.#gait);
    if (!this.#isLegal(straight)) return this.#search(pointGoal(point));
    return this.#isSlowed(straight) ? (this.#search(pointGoal(point)) ?? straight) : straight;
  }

  /**
   * Base to base where it can, and otherwise to the widest gap that is still contact. That gap lends no extra
   * distance to a model with open ground before it.
   */
  intoContact(target: Spot): Route | undefined {
    if (inContact(this.#mover, target)) return this.to({ x: this.#mover.x, y: this.#mover.y });
    const loosely = this.#ring(target, CONTACT + ROUNDED_OFF / 2);
    if (this.#isTooFar(loosely)) return undefined;
    const straight = routeThrough(this.#table, this.#mover, [contactPoint(this.#mover, target)], this.#gait);
    const unlimited = { ...this.#gait, allowance: Number.POSITIVE_INFINITY };
    if (!this.#isSlowed(straight) && this.#isLegal(straight, unlimited)) {
      return this.#isLegal(straight) ? straight : undefined;
    }
    return this.#search(this.#ring(target, 0)) ?? this.#search(loosely);
  }

  /** To anywhere within a distance of a base that `accepts` agrees to. */
  within(target: Spot, distance: number, accepts?: Goal['accepts']): Route | undefined {
    return this.#search({ ...this.#ring(target, distance), nearest: this.#ring(target, 0).nearest, accepts });
  }

  /** Whether one move can end at a point. It is quick over many points, and may miss one at the very limit. */
  reaches(point: Point): boolean {
    return this.#begin().search.reaches(point, this.#gait.allowance + ROUNDED_OFF);
  }

  /** The borders of the area where the base's center can end a move. */
  outlines(): Point[][] {
    const { course, search } = this.#begin();
    const [{ start, bounds }, { allowance }] = [course, this.#gait];
    const [least, most] = bounds;
    const asGiven = ({ x, y }: Point) => ({ x: roundLength(x), y: roundLength(y) });
    const outlines = outlinesOf(
      (point) => {
        this.#spend(COST.word);
        // A caller will move to a corner, so it is tested as it is given, and with room for its path's rounding.
        return search.reaches(asGiven(point), allowance);
      },
      { x: Math.max(least.x, start.x - allowance), y: Math.max(least.y, start.y - allowance) },
      { x: Math.min(most.x, start.x + allowance), y: Math.min(most.y, start.y + allowance) },
      OUTLINE_CELLS,
    );
    return allowance > 0 ? outlines.map((outline) => outline.map(asGiven)) : [];
  }

  #ring(target: Spot, gap: number): Goal {
    const radius = radiusOf(this.#mover) + radiusOf(target) + gap;
    return { center: { x: target.x, y: target.y }, nearest: radius, farthest: radius };
  }

  #isTooFar(goal: Goal): boolean {
    return distanceToGoal(goal, this.#mover) > this.#gait.allowance + ROUNDED_OFF;
  }

  #isSlowed({ rough }: Route): boolean {
    return rough.length > 0 && !this.#gait.ignoresRough;
  }

  #isLegal(route: Route, gait = this.#gait): boolean {
    return movementViolations(this.#table, this.#mover, route, gait).length === 0;
  }

  #begin() {
    if (this.#begun) return this.#begun;
    const course = new Course(groundFor(this.#table, this.#mover, this.#gait), meterOf(this.#spend));
    this.#begun = { course, search: new PathSearch(course, this.#gait.isStraight ?? false) };
    return this.#begun;
  }

  #search(goal: Goal): Route | undefined {
    if (this.#isTooFar(goal)) return undefined;
    const { course, search } = this.#begin();
    const found = search.pathTo(goal);
    if (!found) return undefined;
    const waypoints = withoutNeedlessPoints(course, withBestCrossings(course, found), LIMITS.points).slice(1);
    const route = routeThrough(this.#table, this.#mover, waypoints, this.#gait);
    return waypoints.length <= LIMITS.points && this.#isLegal(route) ? route : undefined;
  }
}

const latest = new WeakMap<object, { key: string; bases: readonly Spot[]; pathfinder: unknown }>();

const standAlike = (a: readonly Spot[], b: readonly Spot[]) =>
  a.length === b.length &&
  a.every(({ id, x, y }, index) => id === b[index]?.id && x === b[index].x && y === b[index].y);

/** The same pathfinder for as long as the mover, its gait and every base stay the same, so that goals share a search. */
export function pathfinderFor<G extends Game>(table: Table<G>, mover: Placed<G>, gait: Gait): Pathfinder<G> {
  const bases = table.standing();
  table.work.spend(bases.length * COST.face);
  const key = JSON.stringify([mover.id, mover.x, mover.y, gait, table.board.terrain?.length]);
  const last = latest.get(table);
  if (last?.key === key && standAlike(last.bases, bases)) return last.pathfinder as Pathfinder<G>;
  const pathfinder = new Pathfinder(table, mover, gait);
  latest.set(table, { key, bases, pathfinder });
  return pathfinder;
}
