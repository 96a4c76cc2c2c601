/** A move as it unfolds: enemies may interrupt it on the way, and it arrives only if none of them stops it. */

import { makeContact, move, overlappedBy } from '../../../engine/movement/movement.ts';
import { task } from '../../../engine/play/task.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import { cutRoute, lastAlong } from '../../../engine/table/along-route.ts';
import { enemiesCut, type Gait, impassableUnder, type Route, routeThrough } from '../../../engine/table/route.ts';
import { distanceBetween, type Point } from '../../../geometry/point.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import { legsOf } from '../../../geometry/segment.ts';
import type { Boosts, Placed, Play } from '../game.ts';
import { type Interception, interceptionsOf, isOpportunity } from '../turns/hold.ts';

export interface Journey {
  /** The model where its move began. */
  mover: Placed;
  route: Route;
  gait: Gait;
  boosts?: Boosts;
  /** What follows if it gets there. `met` are the enemies that it newly touches. */
  onArrival(arrived: Placed, met: readonly Placed[]): void;
}

/** The journey is the same in every branch of an action, so `odds` can merge these though it holds a function. */
interface Progress extends Journey {
  touchedAtStart: string[];
  passed: Interception[];
  ahead: Interception[];
}

/** The part of the route from one interception to another; without them, from its start or to its end. */
function stretchOf({ table }: Play, { route, gait, mover }: Progress, from?: Interception, to?: Interception): Route {
  if (!from && !to) return route;
  const start = from ? cutRoute(route, from.along) : { at: mover, before: [] };
  const { before, at } = cutRoute(route, to?.along ?? Number.POSITIVE_INFINITY);
  return routeThrough(table, start.at, [...before.slice(start.before.length), at], gait);
}

/** What the end of a move sets off, wherever it ends. Returns the enemies newly touched. */
function endMove(play: Play, { route, boosts, touchedAtStart, passed }: Progress, model: Placed): Placed[] {
  const met = play.table.engaging(model).filter(({ id }) => !touchedAtStart.includes(id));
  for (const { id } of met) play.involve(id);
  const haveReacted = passed.map(({ bearer }) => bearer);
  makeContact(play, model, met);
  play.abilities.happen(
    'moves',
    { subject: model.id, action: play.action.type, path: route.points, boosts },
    ({ clause, reading }) => !(isOpportunity(clause) && haveReacted.includes(reading.self)),
  );
  return met;
}

/** One that is stopped on another base, or over impassable terrain, falls back to the last place where it fits. */
function settle(play: Play, progress: Progress, model: Placed): Placed {
  const { table } = play;
  const fits = (point: Point) =>
    overlappedBy(table, { ...model, ...point }).length + impassableUnder(table, { ...model, ...point }).length === 0;
  if (fits(model)) return model;
  for (const way of [stretchOf(play, progress, undefined, progress.passed.at(-1)), progress.route]) {
    const along = lastAlong(way, fits);
    if (along === undefined) continue;
    table.moveTo(model.id, cutRoute(way, along).at);
    break;
  }
  return table.placed(model.id) ?? model;
}

function walkOn(play: Play, progress: Progress, model: Placed): void {
  const { gait, passed, ahead, onArrival } = progress;
  const [next, ...later] = ahead;
  const stretch = stretchOf(play, progress, passed.at(-1), next);
  const isStep = roundLength(stretch.cost) > 0 || !next;
  if (isStep) move(play, model, stretch, gait, 'movement');
  else play.table.moveTo(model.id, stretch.end);
  const moved = { ...model, ...stretch.end };
  if (next) play.queue([next.reaction, task(resume, { ...progress, passed: [...passed, next], ahead: later })]);
  else onArrival(moved, endMove(play, progress, moved));
}

/** A mover that was removed, knocked down or pushed stops, and so does one in whose way another was pushed. */
function resume(play: Play, progress: Progress): void {
  const { table } = play;
  const model = table.placed(progress.mover.id);
  if (!model) return;
  const { points, end } = stretchOf(play, progress, progress.passed.at(-1));
  const wasPushed = distanceBetween(model, points[0] ?? end) > 0;
  const obstacles = [...enemiesCut(table, model, legsOf(points)), ...overlappedBy(table, { ...model, ...end })];
  if (!wasPushed && obstacles.length === 0 && play.abilities.bars('move', { subject: model.id }).length === 0) {
    walkOn(play, progress, model);
    return;
  }
  const stopped = settle(play, progress, model);
  play.announce('hold', common.stoppedAt(stopped, stopped.x, stopped.y), stopped);
  // A push has already set off what it met.
  if (!wasPushed) endMove(play, progress, stopped);
}

export function travel(play: Play, journey: Journey): void {
  const { mover, route } = journey;
  const touchedAtStart = play.table.engaging(mover).map(({ id }) => id);
  const ahead = interceptionsOf(play, mover, route);
  walkOn(play, withFields(journey, { touchedAtStart, passed: [], ahead }), play.table.placed(mover.id) ?? mover);
}
