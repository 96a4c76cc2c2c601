/** A short move that a model may make in anybody's turn. */
import { tallyPrefix } from '../../../engine/abilities/running/costs.ts';
import { counterOf, keepCounter } from '../../../engine/models/counters.ts';
import { gaitOf, makeContact, move, movementViolations, waypointsOf } from '../../../engine/movement/movement.ts';
import { type Gait, routeThrough } from '../../../engine/table/route.ts';
import type { Placed, Plan, Play, Violation } from '../game.ts';
import { heldViolations } from '../melee/escape.ts';
import type { ActionOf } from '../schemas/actions.ts';
import { say } from './sentences.ts';

const DISTANCE = 2;
const TALLY = `${tallyPrefix('round')}free-move`;

const sceneOf = ({ id }: Placed) => ({ subject: id, action: 'free-move' });
const usualDistance = ({ house }: Play) => (house.peek('freeMove') ? DISTANCE : 0);

/** Nothing, for a model that has no free move. */
export function freeGaitFor(play: Play, mover: Placed): Gait | undefined {
  const allowance = play.abilities.value('freeMove', sceneOf(mover), usualDistance(play));
  return allowance > 0 ? gaitOf(play, sceneOf(mover), allowance) : undefined;
}

export function planFreeMove(play: Play, action: ActionOf<'free-move'>, mover: Placed): Plan {
  const { table, abilities, house } = play;
  const [scene, gait, waypoints] = [sceneOf(mover), freeGaitFor(play, mover), waypointsOf(action)];
  const { x, y } = waypoints.at(-1) ?? mover;
  const basics = { ap: house.apply('freeMoveAp'), headline: say.movesFreely(mover, x, y) };
  if (!gait || house.peek('freeMove')) house.apply('freeMove');
  if (!gait) return { ...basics, violations: [{ rule: 'free-move', phrase: say.hasNoFreeMove(mover) }] };
  const route = routeThrough(table, mover, waypoints, gait);
  const again: Violation = { rule: 'free-move', phrase: say.hasMovedFreely(mover) };
  return {
    ...basics,
    violations: [
      ...abilities.bars('move', scene),
      ...(counterOf(mover, TALLY) > 0 ? [again] : []),
      ...(abilities.waiver('escape', scene) ? [] : heldViolations(play, mover)),
      ...movementViolations(table, mover, route, gait),
    ],
    perform() {
      abilities.loggedValue('freeMove', scene, usualDistance(play));
      keepCounter(table, mover.id, TALLY, 1);
      makeContact(play, mover, move(play, mover, route, gait, 'free-move'));
      abilities.happen('moves', { ...scene, path: route.points });
    },
  };
}
