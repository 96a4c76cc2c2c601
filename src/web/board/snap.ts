/** Where dragged things land. These are drawing aids: whether two bases are in contact is for the API to say. */
import type { Board, Point, Terrain } from '../api/types.ts';
import { centerOf, type Disc, discOf, distanceBetween, sizeOf, standingOn } from './things.ts';

/** Smaller than the API can tell from touching, and larger than the rounding of a coordinate. */
const SLACK = 0.001;

export const rounded = ({ x, y }: Point, digits = 2): Point => ({
  x: Number(x.toFixed(digits)),
  y: Number(y.toFixed(digits)),
});

function nearestOn(ring: Disc, point: Point): Point {
  const angle = Math.atan2(point.y - ring.y, point.x - ring.x);
  return { x: ring.x + ring.radius * Math.cos(angle), y: ring.y + ring.radius * Math.sin(angle) };
}

export const keptWithin = (disc: Disc, point: Point): Point =>
  rounded(distanceBetween(disc, point) > disc.radius ? nearestOn(disc, point) : point, 4);

function crossings(a: Disc, b: Disc): Point[] {
  const apart = distanceBetween(a, b);
  const spread = Math.acos((a.radius ** 2 + apart ** 2 - b.radius ** 2) / (2 * a.radius * apart));
  if (Number.isNaN(spread)) return [];
  const toward = Math.atan2(b.y - a.y, b.x - a.x);
  return [toward - spread, toward + spread].map((angle) => ({
    x: a.x + a.radius * Math.cos(angle),
    y: a.y + a.radius * Math.sin(angle),
  }));
}

/**
 * Where the base of model `id` settles: on the table, clear of other bases, and touching any that are within `pull`.
 * Gives nothing where there is no room.
 */
export function snap(board: Board, id: string, { radius, ...wanted }: Disc, pull: number): Point | undefined {
  const { width, depth } = sizeOf(board);
  const clamp = (value: number, most: number) => Math.max(radius, Math.min(most - radius, value));
  const onTable = ({ x, y }: Point) => ({ x: clamp(x, width), y: clamp(y, depth) });
  const free = onTable(rounded(wanted));

  // Its center lies on a neighbor's ring exactly when the two bases touch.
  const rings = standingOn(board)
    .filter((model) => model.id !== id)
    .map((model) => ({ ...discOf(model), radius: discOf(model).radius + radius }));
  const fits = (point: Point) =>
    distanceBetween(point, onTable(point)) < SLACK &&
    rings.every((ring) => distanceBetween(point, ring) > ring.radius - SLACK);
  const near = rings.filter((ring) => distanceBetween(free, ring) < ring.radius + pull);
  const byNearness = (points: Point[]) => points.sort((a, b) => distanceBetween(a, free) - distanceBetween(b, free));
  const touchingOne = byNearness(near.map((ring) => nearestOn(ring, free)));
  const touchingTwo = byNearness(near.flatMap((a) => rings.flatMap((b) => (a === b ? [] : crossings(a, b)))));

  const closeCorners = touchingTwo.filter((point) => distanceBetween(point, free) <= pull);
  const place = [...closeCorners, ...touchingOne, free, ...touchingTwo].find(fits);
  return place && rounded(place, 4);
}

export function movedTo(piece: Terrain, to: Point): Terrain {
  const { shape } = piece;
  if (shape.type !== 'polygon') return { ...piece, shape: { ...shape, ...rounded(to) } };
  const from = centerOf(piece);
  const by = rounded({ x: to.x - from.x, y: to.y - from.y });
  return {
    ...piece,
    shape: { ...shape, points: shape.points.map(({ x, y }) => rounded({ x: x + by.x, y: y + by.y }, 4)) },
  };
}
