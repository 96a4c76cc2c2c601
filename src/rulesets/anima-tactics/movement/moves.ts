import { gaitOf, makeContact, move, movementViolations, waypointsOf } from '../../../engine/movement/movement.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import { type Gait, routeThrough } from '../../../engine/table/route.ts';
import { distanceBetween, type Point } from '../../../geometry/point.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import { distanceToSegment, lengthThrough } from '../../../geometry/segment.ts';
import type { FromSpecial, Placed, Plan, Play, Violation } from '../game.ts';
import { heldViolations } from '../melee/escape.ts';
import type { ActionOf } from '../schemas/actions.ts';
import { MOVES, type MoveKind } from '../schemas/terms.ts';
import { termPhrase } from '../sentences/terms.ts';
import { say } from './sentences.ts';

const AP = { walk: 1, run: 2 };

const sceneOf = ({ id }: Placed, action: MoveKind, boosts?: FromSpecial['boosts']) => ({ subject: id, action, boosts });

const paceOf = (kind: MoveKind) => (kind === 'walk' ? 'walk' : 'run');

/** One move a round; or, by option, one walk and one run or charge. */
function oneMoveViolations(play: Play, mover: Placed, kind: MoveKind, boosts: FromSpecial['boosts']): Violation[] {
  const { moved = [] } = mover.state;
  if (moved.length > 0 && play.abilities.waiver('one-move', sceneOf(mover, kind, boosts))) return [];
  const isSpent = play.house.weigh('movesPerRound', (allowed) =>
    moved.some((earlier) => allowed === 'one' || (earlier === 'walk') === (kind === 'walk')),
  );
  return isSpent
    ? [
        {
          rule: 'one-move',
          phrase: say.hasMoved(
            mover,
            moved.map((earlier) => termPhrase(earlier)),
          ),
        },
      ]
    : [];
}

export function gaitFor(play: Play, mover: Placed, kind: MoveKind, boosts?: FromSpecial['boosts']): Gait {
  const scene = sceneOf(mover, kind, boosts);
  return gaitOf(play, scene, play.abilities.stat(mover, paceOf(kind), scene), kind !== 'walk');
}

/** Why a model cannot set out at all. */
export function startViolations(play: Play, mover: Placed, kind: MoveKind, boosts?: FromSpecial['boosts']) {
  const scene = sceneOf(mover, kind, boosts);
  return [
    ...play.abilities.bars('move', scene),
    ...oneMoveViolations(play, mover, kind, boosts),
    ...(play.abilities.waiver('escape', scene) ? [] : heldViolations(play, mover)),
  ];
}

export function countMove({ table }: Play, { id, state }: Placed, kind: MoveKind): void {
  table.update(id, { moved: [...(state.moved ?? []), kind].slice(-MOVES.length) });
}

/** What a walk, a run and a charge have in common. */
export function planRoute(
  play: Play,
  mover: Placed,
  kind: MoveKind,
  waypoints: readonly Point[],
  boosts?: FromSpecial['boosts'],
) {
  const [scene, gait] = [sceneOf(mover, kind, boosts), gaitFor(play, mover, kind, boosts)];
  const route = routeThrough(play.table, mover, waypoints, gait);
  return {
    route,
    violations: [...startViolations(play, mover, kind, boosts), ...movementViolations(play.table, mover, route, gait)],
    go() {
      const { abilities } = play;
      if (heldViolations(play, mover).length > 0) abilities.waives('escape', scene);
      if (mover.state.moved?.length) abilities.waives('one-move', scene);
      abilities.loggedValue(paceOf(kind), scene, mover.stats[paceOf(kind)]);
      countMove(play, mover, kind);
      makeContact(play, mover, move(play, mover, route, gait, kind));
      abilities.happen('moves', withFields(scene, { path: route.points }));
    },
  };
}

/** Points along the way are no bend, but turning back is. */
function isStraight(points: readonly Point[], from: Point, to: Point): boolean {
  const keepsToLine = points.every((point) => roundLength(distanceToSegment(point, { from, to })) === 0);
  return keepsToLine && roundLength(lengthThrough(points) - distanceBetween(from, to)) === 0;
}

/** A walk takes any path, and a run a straight one. */
export function planMove(
  play: Play,
  action: ActionOf<'walk' | 'run'>,
  mover: Placed,
  { ap, boosts }: FromSpecial,
): Plan {
  const kind = action.type;
  const { route, violations, go } = planRoute(play, mover, kind, waypointsOf(action), boosts);
  const bends = kind === 'run' && !isStraight(route.points, mover, route.end);
  return {
    ap: ap ?? AP[kind],
    violations: bends ? [...violations, { rule: 'run', phrase: say.runBends(mover) }] : violations,
    headline: say.goes(mover, kind, route.end.x, route.end.y),
    perform: go,
  };
}
