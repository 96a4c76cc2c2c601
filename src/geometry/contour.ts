/** The border of any area that a test describes, by marching squares. */
import { interpolate, type Point } from './point.ts';
import { longestAllowed } from './search.ts';

/** A crossing is found to this share of a cell. */
const PRECISION = 1 / 32;

interface Sample extends Point {
  index: number;
  isInside: boolean;
}

type Test = (point: Point) => boolean;

/** Rows of samples over the box, with a ring of outside ones round them so that every border closes. */
function sampled(isInside: Test, least: Point, most: Point, cells: number): Sample[][] {
  const steps = Array.from({ length: cells + 3 }, (_, step) => step - 1);
  return steps.map((row) =>
    steps.map((column) => {
      const x = least.x + ((most.x - least.x) * column) / cells;
      const y = least.y + ((most.y - least.y) * row) / cells;
      const isInBox = Math.min(row, column) >= 0 && Math.max(row, column) <= cells;
      return { x, y, index: row * steps.length + column, isInside: isInBox && isInside({ x, y }) };
    }),
  );
}

/** The side of a cell that the border crosses. */
type Crossing = readonly [inside: Sample, outside: Sample];

const keyOf = ([inside, outside]: Crossing) => `${inside.index} ${outside.index}`;

/** Going round a cell, each side where the area begins is joined to the next where it ends. */
function joinAcross(corners: readonly Sample[], next: Map<string, Crossing>): void {
  if (corners.every(({ isInside }) => isInside === corners[0]?.isInside)) return;
  const at = (turn: number) => corners[turn % corners.length] as Sample;
  for (let begins = 0; begins < corners.length; begins++) {
    if (at(begins).isInside || !at(begins + 1).isInside) continue;
    let ends = begins + 1;
    while (at(ends + 1).isInside) ends++;
    next.set(keyOf([at(begins + 1), at(begins)]), [at(ends), at(ends + 1)]);
  }
}

/** Closed outlines, to be filled by the even-odd rule. Every corner is inside the area; detail finer than a cell may be lost. */
export function outlinesOf(isInside: Test, least: Point, most: Point, cells: number): Point[][] {
  const rows = sampled(isInside, least, most, cells);
  const next = new Map<string, Crossing>();
  for (let row = 1; row < rows.length; row++) {
    const [upper = [], lower = []] = [rows[row - 1], rows[row]];
    for (let column = 1; column < upper.length; column++)
      joinAcross([upper[column - 1], upper[column], lower[column], lower[column - 1]] as Sample[], next);
  }
  const borderAt = ([inside, outside]: Crossing) => {
    const pointAt = (share: number) => interpolate(inside, outside, share);
    return pointAt(longestAllowed(1, (share) => share < 1 && isInside(pointAt(share)), PRECISION));
  };
  const outlines: Point[][] = [];
  for (let [key] of next) {
    const outline: Point[] = [];
    for (let crossing = next.get(key); crossing; crossing = next.get(key)) {
      outline.push(borderAt(crossing));
      next.delete(key);
      key = keyOf(crossing);
    }
    outlines.push(outline);
  }
  return outlines;
}
