export interface Point {
  readonly x: number;
  readonly y: number;
}

const DEGREE = Math.PI / 180;

export function distanceBetween(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** The point that lies `share` of the way from `a` to `b`. */
export function interpolate(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The unit vector from `a` to `b`; along +x when they coincide. */
export function unitToward(a: Point, b: Point): Point {
  const length = distanceBetween(a, b);
  return length === 0 ? { x: 1, y: 0 } : { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
}

export function unitAt(degrees: number): Point {
  return { x: Math.cos(degrees * DEGREE), y: Math.sin(degrees * DEGREE) };
}

/** The angle of a vector, from 0 up to 360. */
export function degreesOf(vector: Point): number {
  return (Math.atan2(vector.y, vector.x) / DEGREE + 360) % 360;
}

/** Steps from `origin` along the unit vector `axis`, then at right angles to it. */
export function offset(origin: Point, axis: Point, ahead: number, aside = 0): Point {
  return { x: origin.x + axis.x * ahead - axis.y * aside, y: origin.y + axis.y * ahead + axis.x * aside };
}
