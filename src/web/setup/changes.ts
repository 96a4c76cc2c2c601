/** Changes to a board that keep the rest of it sound. */
import type { Board, Model, Point } from '../api/types.ts';
import type { Drag } from '../board/gestures.ts';
import { movedTo, snap } from '../board/snap.ts';
import { hasPlace, middleOf, radiusOf, sidesOf, sizeOf } from '../board/things.ts';
import { withValue } from '../form/values.ts';

const withModel = (board: Board, id: string, change: (model: Model) => Model): Board => ({
  ...board,
  models: board.models.map((model) => (model.id === id ? change(model) : model)),
});

export function dragged(board: Board, { thing: { kind, id }, to, pull }: Drag): Board {
  if (kind === 'terrain')
    return { ...board, terrain: board.terrain?.map((piece) => (piece.id === id ? movedTo(piece, to) : piece)) };
  return withModel(board, id, (model) => ({ ...model, ...snap(board, id, { ...to, radius: radiusOf(model) }, pull) }));
}

/** Where it stood, or else the middle of the table, or as near to that as there is room, `gap` clear of others. */
export function roomFor(board: Board, model: Model, gap = 0): Point | undefined {
  const { x, y } = hasPlace(model) ? model : middleOf(board);
  const radius = radiusOf(model) + gap;
  // A spiral whose steps never line up.
  for (let step = 0; step < 2 * sizeOf(board).width; step++) {
    const wanted = { x: x + (step / 2) * Math.cos(step), y: y + (step / 2) * Math.sin(step) };
    const place = snap(board, model.id, { ...wanted, radius }, 0);
    if (place) return place;
  }
  return undefined;
}

/** A model that leaves the table is not active, carries nothing and is not placed for good. */
function released(board: Board, id: string): Board {
  const { turn, scenario, deployment } = board;
  const objectives = scenario?.objectives?.map((each) =>
    each.carrier === id ? { ...each, carrier: undefined } : each,
  );
  return {
    ...board,
    turn: turn?.active === id ? { ...turn, active: undefined } : turn,
    scenario: scenario && ({ ...scenario, objectives } as Board['scenario']),
    deployment: deployment && { ...deployment, fixed: deployment.fixed?.filter((other) => other !== id) },
  };
}

/** Its side stays, though it was the last model of it. */
export const withoutModel = (board: Board, id: string): Board => ({
  ...released(board, id),
  sides: sidesOf(board).length > 1 ? sidesOf(board) : board.sides,
  models: board.models.filter((model) => model.id !== id),
});

export const inReserve = (board: Board, id: string): Board =>
  withModel(released(board, id), id, (model) => ({ ...model, x: undefined, y: undefined }));

export const onTheTable = (board: Board, id: string): Board =>
  withModel(board, id, (model) => ({ ...model, ...roomFor(board, model) }));

/** The API gives full health to a model that has none written. */
export const broughtBack = (board: Board, id: string, healthStat: string): Board =>
  withModel(onTheTable(board, id), id, (model) => {
    const alive = withValue(model, ['state', 'removed'], undefined);
    return withValue(alive, ['state', healthStat], undefined) as Model;
  });
