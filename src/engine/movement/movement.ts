import { offset, type Point, unitToward } from '../../geometry/point.ts';
import { clearance, disc } from '../../geometry/region.ts';
import { roundLength, roundPoint } from '../../geometry/rounding.ts';
import { longestAllowed } from '../../geometry/search.ts';
import { legsOf, type Segment } from '../../geometry/segment.ts';
import { notBeside, requiredUnless } from '../../input/details.ts';
import { invalidField } from '../../input/input-error.ts';
import { cite } from '../abilities/reading/ability.ts';
import type { Scene } from '../abilities/running/scene.ts';
import type { Game, Placed, RuleId } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import { withFields } from '../play/with-fields.ts';
import { say } from '../sentences/say.ts';
import { overlap, radiusOf } from '../table/measuring.ts';
import { enemiesCut, type Gait, impassableCut, impassableUnder, type Route } from '../table/route.ts';
import { isPlaced, type Table } from '../table/table.ts';
import { enteredAlong, underfoot } from '../table/underfoot.ts';

export interface Waypoints {
  to?: Point;
  path?: Point[];
}

export const waypointsOf = ({ to, path }: Waypoints): Point[] => path ?? (to ? [to] : []);

export function validateWaypoints({ to, path }: Waypoints): void {
  if (to && path) throw invalidField('invalid-request', '/action/path', notBeside('to'));
  if (!to && !path) throw invalidField('invalid-request', '/action/to', requiredUnless('path'));
}

/** How the scene's subject moves so far, with the rules that its abilities waive. */
export function gaitOf<G extends Game>(
  { abilities }: Play<G>,
  scene: Scene<G>,
  allowance: number,
  isStraight?: boolean,
): Gait {
  return {
    allowance,
    isStraight,
    ignoresRough: abilities.waiver('rough', scene),
    crossesImpassable: abilities.waiver('impassable', scene),
    crossesEnemies: abilities.waiver('enemies', scene),
    skimsHazards: abilities.waiver('hazards', scene),
  };
}

/** Two enemies have come into contact. The abilities of those that were met act first. */
export function makeContact<G extends Game>(play: Play<G>, { id: mover }: Placed<G>, met: readonly Placed<G>[]): void {
  // Whom it meets depends on who is still in its way.
  if (play.table.abilities.survey.hears('engages')) play.reads?.add('places');
  for (const { id } of met) play.abilities.happen('engages', { subject: id, other: mover });
  for (const { id } of met) play.abilities.happen('engages', { subject: mover, other: id });
}

export function overlappedBy<G extends Game>(table: Table<G>, model: Placed<G>): Placed<G>[] {
  return table.touching(model).filter((other) => overlap(model, other));
}

export function movementViolations<G extends Game>(table: Table<G>, mover: Placed<G>, route: Route, gait: Gait) {
  const legs = legsOf(route.points);
  const arrived = { ...mover, x: route.end.x, y: route.end.y };
  const cost = roundLength(route.cost);
  const walls = new Set([
    ...(gait.crossesImpassable ? [] : impassableCut(table, mover, legs)),
    ...impassableUnder(table, arrived),
  ]);
  const overlapped = overlappedBy(table, arrived);
  const enemies = (gait.crossesEnemies ? [] : enemiesCut(table, mover, legs)).filter(
    (enemy) => !overlapped.includes(enemy),
  );

  const rule = 'movement';
  const violations: Violation<typeof rule>[] = [];
  if (cost > gait.allowance) {
    const rough = gait.ignoresRough ? [] : route.rough;
    violations.push({
      rule,
      phrase: say.movesTooFar(mover, cost, gait.allowance, rough),
      measured: cost,
      limit: gait.allowance,
    });
  }
  if (walls.size > 0) {
    violations.push({ rule, phrase: say.cutsTerrain(mover, [...walls]), terrain: [...walls].map(({ id }) => id) });
  }
  if (enemies.length > 0) violations.push({ rule, phrase: say.cutsEnemies(mover, enemies) });
  if (overlapped.length > 0) violations.push({ rule, phrase: say.endsOnBases(mover, overlapped) });
  if (!route.points.every((point) => table.holds(withFields(point, { base: mover.base })))) {
    violations.push({ rule, phrase: say.leavesTable(mover) });
  }
  return violations;
}

function enter<G extends Game>(play: Play<G>, mover: Placed<G>, end: Point, legs: readonly Segment[]): void {
  const { table } = play;
  const pieces = isPlaced(mover as G['model'])
    ? enteredAlong(table, mover, legs)
    : underfoot(table, { ...mover, ...end });
  for (const piece of pieces) {
    play.involveTerrain(mover.id, piece);
    play.abilities.happen('enters', { subject: mover.id, piece: piece.id });
  }
}

/** Moves a model and says whom that engages. Without `legs` it is set down. Returns the enemies that it was not touching before. */
export function relocate<G extends Game>(
  play: Play<G>,
  mover: Placed<G>,
  end: Point,
  legs?: readonly Segment[],
): Placed<G>[] {
  if (play.table.abilities.survey.mayHave('terrain')) enter(play, mover, end, legs ?? [{ from: end, to: end }]);
  const before = play.table.engaging(mover);
  play.table.moveTo(mover.id, end);
  const met = play.table.engaging({ ...mover, ...end }).filter((enemy) => !before.includes(enemy));
  if (met.length > 0) play.note('engagement', say.engages(mover, met), mover);
  return met;
}

/** Makes a move that `movementViolations` has passed. Returns the enemies newly engaged. */
export function move<G extends Game>(play: Play<G>, mover: Placed<G>, route: Route, gait: Gait, rule: RuleId<G>) {
  const legs = legsOf(route.points);
  const exceptions = [
    route.rough.length > 0 && gait.ignoresRough,
    gait.crossesImpassable && impassableCut(play.table, mover, legs).length > 0 && gait.crossesImpassable,
    gait.crossesEnemies && enemiesCut(play.table, mover, legs).length > 0 && gait.crossesEnemies,
  ];
  for (const ability of new Map(exceptions.flatMap((each) => (each ? [[each.id, each] as const] : []))).values()) {
    play.log({ type: 'note', ...cite<G>(ability), phrase: say.movesFreely(mover, ability.title), model: mover.id });
  }

  const distance = roundLength(route.cost);
  const rough = gait.ignoresRough ? [] : route.rough;
  const phrase = say.moves(mover, distance, route.end.x, route.end.y, rough);
  play.log({ type: 'move', rule, phrase, model: mover.id, path: route.points, distance });
  return relocate(play, mover, route.end, gait.skimsHazards ? undefined : legs);
}

/** Whom a push meets depends on who was pushed before, which `odds` must know if a meeting could set anything off. */
function notePossibleMeetings<G extends Game>(play: Play<G>, model: Placed<G>, limit: number): void {
  const { reads, table } = play;
  if (!reads || !table.abilities.survey.hears('engages')) return;
  const near = [model, ...table.within(model, limit)].map(({ id }) => id);
  const isHeard = (subject: string) => play.abilities.awaiting('engages', { subject }).length > 0;
  if (table.abilities.survey.remembers('engages') || [...near, ...reads.alone.atRisk].some(isHeard))
    reads.add('places');
}

/** Pushes a model straight away from a point, until a base, impassable terrain or the table's edge stops it. */
export function push<G extends Game>(
  play: Play<G>,
  model: Placed<G>,
  from: Point,
  limit: number,
  rule: RuleId<G>,
  tell = (distance: number, wasStopped: boolean) => say.pushed(model, distance, wasStopped),
): void {
  const { table } = play;
  const radius = radiusOf(model);
  const start = { x: model.x, y: model.y };
  const pathOf = (length: number) => ({ from: start, to: offset(start, unitToward(from, start), length) });
  const others = table.standing().filter(({ id }) => id !== model.id);
  const solids = [
    ...others.map((other) => ({ region: disc(other, radiusOf(other)) })),
    ...table.pieces.filter(({ movement }) => movement === 'impassable'),
  ];
  // What it already touches holds it only if the push would take it deeper.
  const obstacles = table
    .near(solids, pathOf(limit), radius, 40)
    .map(({ region }) => ({ region, room: Math.min(radius, clearance(region, pathOf(0))) - 1e-9 }));
  const isClear = (length: number) =>
    table.overhang(withFields(pathOf(length).to, { base: model.base })) <= Math.max(0, table.overhang(model)) &&
    obstacles.every(({ region, room }) => clearance(region, pathOf(length)) >= room);

  const length = longestAllowed(limit, isClear);
  const distance = roundLength(length);
  const end = distance > 0 ? roundPoint(pathOf(length).to) : start;
  const phrase = tell(distance, distance < limit);
  play.log({ type: 'move', rule, phrase, model: model.id, path: [start, end], distance });
  notePossibleMeetings(play, model, limit);
  makeContact(play, model, relocate(play, model, end, [{ from: start, to: end }]));
}
