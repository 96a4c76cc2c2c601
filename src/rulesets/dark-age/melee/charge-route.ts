/** The way that a charge takes when the player names none. */
import { sightViolations } from '../../../engine/attacking/line-of-fire.ts';
import { movementViolations } from '../../../engine/movement/movement.ts';
import { pathfinderFor } from '../../../engine/movement/pathfinder.ts';
import { Play as Trial } from '../../../engine/play/play.ts';
import { distanceTo, inContact } from '../../../engine/table/measuring.ts';
import { contactPoint, farthestAlong, type Gait, type Route, routeThrough } from '../../../engine/table/route.ts';
import { offset, type Point, unitToward } from '../../../geometry/point.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import type { Placed, Play, Violation } from '../game.ts';
import { say } from './sentences.ts';

/** Straight at the target until contact. With reach, as far as it can when contact is too far. */
function straightAt(play: Play, actor: Placed, target: Placed, gait: Gait, reach: number): Route {
  const contact = contactPoint(actor, target);
  const toContact = routeThrough(play.table, actor, [contact], gait);
  if (reach === 0 || roundLength(toContact.cost) <= gait.allowance) return toContact;
  const farthest = farthestAlong(play.table, { from: actor, to: contact }, gait);
  const isInReach = distanceTo({ ...actor, ...farthest }, target) <= reach;
  return routeThrough(
    play.table,
    actor,
    [isInReach ? farthest : offset(contact, unitToward(target, actor), reach)],
    gait,
  );
}

/**
 * The straight line if it will do, or else the shortest path into contact, or else to within reach and sight.
 * With none of them it is the straight line, so that the ruling says what is wrong with that.
 */
export function chargeRoute(play: Play, actor: Placed, target: Placed, gait: Gait, reach: number): Route {
  const { ruleset, table, action } = play;
  const straight = straightAt(play, actor, target, gait, reach);
  if (!play.corrects('charge-finds-path') || inContact(actor, target)) return straight;
  // Options that matter only to a place that is not taken stay out of the ruling.
  const seesFrom = (end: Point) =>
    sightViolations(new Trial(ruleset, table, action), { attacker: { ...actor, ...end }, mark: target }).length === 0;
  if (movementViolations(table, actor, straight, gait).length === 0 && (reach === 0 || seesFrom(straight.end)))
    return straight;
  const pathfinder = pathfinderFor(table, actor, gait);
  return (
    pathfinder.intoContact(target) ?? (reach > 0 ? pathfinder.within(target, reach, seesFrom) : undefined) ?? straight
  );
}

/** The faults of a `chargeRoute`. If anything but sheer distance is wrong with it, the first says that no detour will do. */
export function withNoWayRound(
  play: Play,
  faults: Violation[],
  route: Route,
  target: Placed,
  reach: number,
): Violation[] {
  const [first, ...others] = faults;
  const isHindered = route.rough.length > 0 || faults.some(({ limit }) => limit === undefined);
  if (!first || !isHindered || !play.corrects('charge-finds-path')) return faults;
  return [{ ...first, phrase: say.noWayRound(first.phrase, target, reach > 0) }, ...others];
}
