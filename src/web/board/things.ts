/** What lies on a board, as far as drawing it needs to know. Lengths are inches. */
import type { Board, Model, Point, Schemas, Terrain } from '../api/types.ts';

export interface Disc extends Point {
  radius: number;
}

/** Something that can be chosen or dragged. The `marker` is the point of a move, a shot or an answer. */
export interface Thing {
  kind: 'model' | 'terrain' | 'marker';
  id: string;
}

export type Placed = Model & Point;

const MILLIMETERS_IN_INCH = 25.4;
const SIDE_COLORS = ['red', 'blue', 'green', 'gold', 'purple', 'teal'];

export const sizeOf = ({ table }: Board) => ({ width: table?.width ?? 48, depth: table?.depth ?? 48 });
export const radiusOf = ({ base = 30 }: { base?: number }): number => base / MILLIMETERS_IN_INCH / 2;
export const discOf = (model: Placed): Disc => ({ x: model.x, y: model.y, radius: radiusOf(model) });
export const distanceBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const nameOf = ({ id, name = id }: { id: string; name?: string }): string => name;

export const hasPlace = (model: Model): model is Placed => model.x !== undefined && model.y !== undefined;
export const standingOn = ({ models }: Board): Placed[] =>
  models.filter(hasPlace).filter(({ state }) => !state?.removed);
export const modelOf = ({ models }: Board, id?: string) => models.find((model) => model.id === id);

export const sidesOf = ({ sides, models }: Board): Schemas['Side'][] =>
  sides ?? [...new Set(models.map(({ side }) => side))].map((id) => ({ id }));

export const sideName = (board: Board, id: string): string =>
  nameOf(sidesOf(board).find((side) => side.id === id) ?? { id });

/** A side named after a color has that color. */
export function colorOf(board: Board, side: string): string | undefined {
  if (SIDE_COLORS.includes(side)) return side;
  const ids = sidesOf(board).map(({ id }) => id);
  const unclaimed = SIDE_COLORS.filter((color) => !ids.includes(color));
  return unclaimed[ids.filter((id) => !SIDE_COLORS.includes(id)).indexOf(side) % unclaimed.length];
}

/** What is left, or else what is printed. `stat` is the ruleset's name for health. */
export function healthOf({ stats, state }: Model, stat: string): number | undefined {
  const numbers: Record<string, unknown> = { ...stats, ...state };
  return typeof numbers[stat] === 'number' ? numbers[stat] : undefined;
}

export function middleOf(board: Board): Point {
  const { width, depth } = sizeOf(board);
  return { x: width / 2, y: depth / 2 };
}

export function centerOf({ shape }: Terrain): Point {
  if (shape.type !== 'polygon') return { x: shape.x, y: shape.y };
  const mean = (axis: 'x' | 'y') => shape.points.reduce((sum, point) => sum + point[axis], 0) / shape.points.length;
  return { x: mean('x'), y: mean('y') };
}
