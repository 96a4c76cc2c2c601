/** What a model might make for. */
import { boundsOf, gridOver } from '../../geometry/outline.ts';
import { distanceBetween, offset, type Point, unitAt, unitToward } from '../../geometry/point.ts';
import { type Region, signedDistance } from '../../geometry/region.ts';
import { roundLength, roundPoint } from '../../geometry/rounding.ts';
import { lengthOf } from '../../geometry/segment.ts';
import { findCover } from '../attacking/cover.ts';
import type { Game, Model, Placed } from '../game.ts';
import { objectivesOf, spotOf } from '../match/objectives.ts';
import { say } from '../match/sentences.ts';
import { zonesOf } from '../match/zones.ts';
import type { Play } from '../play/play.ts';
import { COST } from '../play/work.ts';
import type { Goal } from '../schemas/advice.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { distanceTo, nearestFirst, radiusOf, type Spot } from '../table/measuring.ts';
import type { Table } from '../table/table.ts';
import type { Piece } from '../table/terrain.ts';

export interface Aim extends Omit<Goal, 'distance'> {
  point: Point;
  /** How far from the point a model's center is to stop. */
  short: number;
  distanceFrom(spot: Spot): number;
  /** Adds the aim to an action's headline. */
  tell(headline: Phrase): Phrase;
}

/** What an offer says of its aim. */
export const goalOf = ({ type, id, distanceFrom }: Aim, spot: Spot): Goal => ({
  type,
  id,
  distance: distanceFrom(spot),
});

const aimAt = (type: string, spot: Spot, short: number): Aim => ({
  type,
  id: spot.id,
  point: spot,
  short,
  distanceFrom: (from) => distanceTo(from, spot),
  tell: (headline) => say.toward(headline, spot),
});

const enemiesOf = <G extends Game>(table: Table<G>, { side }: Model) =>
  table.standing().filter((other) => other.side !== side);

export const enemyAims = <G extends Game>(table: Table<G>, model: Model): Aim[] =>
  enemiesOf(table, model).map((enemy) => aimAt('enemy', enemy, radiusOf(model) + radiusOf(enemy)));

/** An objective that is carried is reached by way of its carrier. */
export const objectiveAims = <G extends Game>(table: Table<G>, model: Model): Aim[] =>
  objectivesOf(table.board).flatMap((objective) => {
    const carrier = objective.carrier === undefined ? undefined : table.placed(objective.carrier);
    const short = carrier ? radiusOf(model) + radiusOf(carrier) : 0;
    return carrier?.id === model.id ? [] : aimAt('objective', spotOf(table, objective), short);
  });

const GRID_SIDE = 24;

/** Each zone, by the nearest place from `origin` at which the base is wholly inside it. */
export function zoneAims<G extends Game>(table: Table<G>, model: Model, origin: Point): Aim[] {
  const radius = radiusOf(model);
  return zonesOf(table.board).map(({ side, region }) => {
    const beyond = (point: Point) => {
      table.work.spend((region.edges?.length ?? 1) * COST.edge);
      return Math.max(0, roundLength(signedDistance(region, point) + radius));
    };
    const places = [origin, ...gridOver(boundsOf(region), radius + 0.1, 1, GRID_SIDE)];
    table.work.spend(places.length * COST.face);
    const point = nearestTo(origin, places).find((place) => beyond(place) === 0) ?? region.center;
    const tell = (headline: Phrase) => say.towardZone(headline, table.side(side));
    return { type: 'zone', id: side, point, short: 0, distanceFrom: beyond, tell };
  });
}

export const nearestTo = (origin: Point, points: readonly Point[]): Point[] =>
  points
    .map((point) => ({ point, distance: distanceBetween(origin, point) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ point }) => point);

const MOST_ALONG_AN_EDGE = 12;

/** Points at a distance from a region's border, about an inch apart, on either side of it. */
function alongside({ center, radius, edges }: Region, gap: number): Point[] {
  if (!edges) return Array.from({ length: 24 }, (_, turn) => offset(center, unitAt(turn * 15), radius + gap));
  return edges.flatMap((edge) => {
    const [axis, length] = [unitToward(edge.from, edge.to), lengthOf(edge)];
    const count = Math.min(MOST_ALONG_AN_EDGE, Math.ceil(length));
    const stations = Array.from({ length: count }, (_, index) => (length * (index + 0.5)) / count);
    return stations.flatMap((ahead) => [gap, -gap].map((aside) => offset(edge.from, axis, ahead, aside)));
  });
}

/** The places beside a piece, within a distance, where it covers the model from the nearest enemy. The nearest come first. */
export function* sheltersAt<G extends Game>(play: Play<G>, model: Placed<G>, piece: Piece, distance: number) {
  const { table } = play;
  const gap = radiusOf(model) + 0.1;
  if (piece.cover === 'none' || distanceBetween(model, piece.region.center) > distance + piece.region.radius + gap)
    return;
  const [attacker] = nearestFirst(model, enemiesOf(table, model));
  if (!attacker) return;
  const beside = alongside(piece.region, gap);
  table.work.spend(beside.length * COST.face);
  const inReach = beside.filter((point) => distanceBetween(model, point) <= distance);
  for (const point of nearestTo(model, inReach)) {
    const { between, controlled } = findCover(play, { attacker, mark: { ...model, ...point } });
    if (between.includes(piece) && !controlled.includes(piece)) yield roundPoint(point);
  }
}
