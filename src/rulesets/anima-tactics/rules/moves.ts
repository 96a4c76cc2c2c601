import { move, movementViolations, waypointsOf } from '../../../engine/movement.ts';
import { type Gait, routeThrough } from '../../../engine/table/route.ts';
import { distanceBetween, type Point } from '../../../geometry/point.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import { distanceToSegment, legsOf, lengthOf } from '../../../geometry/segment.ts';
import { freedomsOf } from '../abilities/moments.ts';
import type { Placed, Plan, Play, RuleId, Violation } from '../game.ts';
import type { ActionOf } from '../schemas/actions.ts';
import type { MoveKind } from '../schemas/terms.ts';
import { say } from '../sentences/say.ts';
import { heldViolations } from './escape.ts';
import { statValue } from './stats.ts';

const AP = { walk: 1, run: 2 };

/** One move a round; or, by option, one walk and one run or charge. */
function oneMoveViolations(play: Play, mover: Placed, kind: MoveKind): Violation[] {
  const { moved = [] } = mover.state;
  const isSpent = play.house.weigh('movesPerRound', (allowed) =>
    moved.some((earlier) => allowed === 'one' || (earlier === 'walk') === (kind === 'walk')),
  );
  return isSpent
    ? [
        {
          rule: 'one-move',
          phrase: say.hasMoved(
            mover,
            moved.map((earlier) => say.term(earlier)),
          ),
        },
      ]
    : [];
}

export const gaitOf = (
  mover: Placed,
  kind: MoveKind,
  allowance = statValue(mover, kind === 'walk' ? 'walk' : 'run'),
): Gait<RuleId> => ({
  allowance,
  isStraight: kind !== 'walk',
  ...freedomsOf(mover),
});

/** What a walk, a run and a charge have in common. */
export function planRoute(
  play: Play,
  mover: Placed,
  kind: MoveKind,
  waypoints: readonly Point[],
  gait = gaitOf(mover, kind),
) {
  const route = routeThrough(play.table, mover, waypoints, gait);
  return {
    route,
    violations: [
      ...oneMoveViolations(play, mover, kind),
      ...heldViolations(play, mover),
      ...movementViolations(play.table, mover, route, gait),
    ],
    go() {
      play.table.update(mover.id, { moved: [...(mover.state.moved ?? []), kind] });
      move(play, mover, route, gait, kind);
    },
  };
}

/** Points along the way are no bend, but turning back is. */
function isStraight(points: readonly Point[], from: Point, to: Point): boolean {
  const length = legsOf(points).reduce((sum, leg) => sum + lengthOf(leg), 0);
  const keepsToLine = points.every((point) => roundLength(distanceToSegment(point, { from, to })) === 0);
  return keepsToLine && roundLength(length - distanceBetween(from, to)) === 0;
}

/** A walk takes any path, and a run a straight one. */
export function planMove(play: Play, action: ActionOf<'walk' | 'run'>, mover: Placed): Plan {
  const kind = action.type;
  const { route, violations, go } = planRoute(play, mover, kind, waypointsOf(action));
  const bends = kind === 'run' && !isStraight(route.points, mover, route.end);
  return {
    ap: AP[kind],
    violations: bends ? [...violations, { rule: 'run', phrase: say.runBends(mover) }] : violations,
    headline: say.goes(mover, kind, route.end.x, route.end.y),
    perform: go,
  };
}
