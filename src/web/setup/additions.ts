/** New things for the table. Each arrives near its middle, to be dragged from there. */
import type { Board, Example, Model, Schemas, Terrain } from '../api/types.ts';
import { snap } from '../board/snap.ts';
import { middleOf, nameOf, radiusOf, sidesOf } from '../board/things.ts';

export const SHAPES: Schemas['Shape']['type'][] = ['rect', 'circle', 'polygon'];

/** The examples' models, one of each name. */
export function cardsIn(examples: Example[]): Model[] {
  const models = examples.flatMap(({ request }): Model[] => request.board.models);
  const plainName = (model: Model) => nameOf(model).replace(/\s*\d+$/, '');
  return models.filter((model, index) => models.findIndex((other) => plainName(other) === plainName(model)) === index);
}

function firstFree(wanted: string, taken: string[], gap = ''): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted}${gap}${number}`;
  return name;
}

export function newModel(board: Board, card: Model): Model {
  const id = firstFree(
    card.id,
    board.models.map((model) => model.id),
  );
  const sides = sidesOf(board).map((side) => side.id);
  const side = sides.includes(card.side) || (!board.sides && sides.length < 2) ? card.side : (sides[0] ?? card.side);
  const place = snap(board, id, { ...middleOf(board), radius: radiusOf(card) }, 0);
  return {
    ...card,
    id,
    name: firstFree(nameOf(card), board.models.map(nameOf), ' '),
    side,
    x: place?.x,
    y: place?.y,
    state: undefined,
  };
}

export function newTerrain(board: Board, type: string): Terrain {
  const { x, y } = middleOf(board);
  const piece = (id: string, shape: Schemas['Shape']): Terrain => ({
    id: firstFree(id, board.terrain?.map((other) => other.id) ?? []),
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
  return piece('ruin', { type: 'polygon', points: corners.map(([dx, dy]) => ({ x: x + dx, y: y + dy })) });
}
