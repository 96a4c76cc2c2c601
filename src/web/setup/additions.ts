/** New things for the table. Each arrives near its middle, or beside what it copies, to be dragged from there. */
import type { Board, Example, Model, Schemas, Terrain } from '../api/types.ts';
import { movedTo } from '../board/snap.ts';
import { centerOf, middleOf, nameOf, sidesOf } from '../board/things.ts';
import { firstFree } from '../form/values.ts';
import { roomFor } from './changes.ts';

export type ShapeType = Schemas['Shape']['type'];
export const SHAPES: ShapeType[] = ['rect', 'circle', 'polygon'];

type Named = { id: string; name?: string };

const plainName = (thing: Named) => nameOf(thing).replace(/\s*\d+$/, '') || nameOf(thing);

/** The examples' models, one of each name. */
export function cardsIn(examples: Example[]): Model[] {
  const models = examples.flatMap(({ request }): Model[] => request.board.models);
  return models.filter((model, index) => models.findIndex((other) => plainName(other) === plainName(model)) === index);
}

/** An id and a name that none of `others` has. */
export const apartFrom = (others: Named[], thing: Named) => ({
  id: firstFree(
    thing.id,
    others.map(({ id }) => id),
  ),
  name: firstFree(plainName(thing), others.map(nameOf), ' '),
});

/** A board that does not list its sides gains a second one with a model. */
function sideFor(board: Board, wanted: string): string {
  const sides = sidesOf(board).map((side) => side.id);
  return sides.includes(wanted) || (!board.sides && sides.length < 2) ? wanted : (sides[0] ?? wanted);
}

/** In inches, so that a new model is engaged with nobody, and a copy does not hide its original. */
const CLEARANCE = 1;

export function newModel(board: Board, card: Model, others: Named[]): Model {
  const model = { ...card, ...apartFrom(others, card), side: sideFor(board, card.side), state: undefined };
  return { ...model, ...roomFor(board, model, CLEARANCE) };
}

export function copyOfTerrain(piece: Terrain, others: Named[]): Terrain {
  const { x, y } = centerOf(piece);
  return { ...movedTo(piece, { x: x + CLEARANCE, y: y + CLEARANCE }), ...apartFrom(others, piece) };
}

export function newTerrain(board: Board, type: ShapeType, name: string, others: Named[]): Terrain {
  const { x, y } = middleOf(board);
  const piece = (id: string, shape: Schemas['Shape']): Terrain => ({
    ...apartFrom(others, { id, name }),
    cover: 'light',
    shape,
  });
  if (type === 'rect') return piece('wall', { type, x, y, width: 4, depth: 1 });
  if (type === 'circle') return piece('wood', { type, x, y, radius: 2 });
  const corners = [
    [-2, -1],
    [1, -2],
    [2, 1],
    [-1, 2],
  ] as const;
  return piece('ruin', { type, points: corners.map(([dx, dy]) => ({ x: x + dx, y: y + dy })) });
}
