/** Everything that the table shows follows from a position, so undoing and sharing need nothing else. */
import type { Action, Board, Point, RulingRequest } from '../api/types.ts';
import { modelOf } from '../board/things.ts';

export interface Position extends Partial<RulingRequest> {
  ruleset: string;
  board: Board;
  /** The chosen model. */
  actor?: string;
}

export const actorOf = (action?: Action) => (action && 'actor' in action ? action.actor : undefined);
export const targetOf = (action?: Action) => (action && 'target' in action ? action.target : undefined);

/** Where the action goes or is aimed, when that is a point. */
export function pointOf(action?: Action): Point | undefined {
  if (action && 'point' in action) return action.point;
  return action && 'to' in action ? action.to : undefined;
}

export function withPoint(action: Action, point: Point): Action {
  if ('point' in action) return { ...action, point };
  return 'to' in action ? { ...action, to: point } : action;
}

export function requestOf({ board, action, dice, choices, assumeDefaults }: Position): RulingRequest | undefined {
  return action && { board, action, dice, choices, assumeDefaults };
}

/** The same choices on another board, before any die, less those that name a model which has gone. */
export function onBoard({ ruleset, actor, action }: Position, board: Board): Position {
  const isThere = (id?: string) => id === undefined || modelOf(board, id) !== undefined;
  if (!isThere(actor)) return { ruleset, board };
  return { ruleset, board, actor, action: isThere(targetOf(action)) ? action : undefined };
}

/** Going on from a ruling. With turns, the model stays chosen only while its activation lasts. */
export function afterRuling({ ruleset, actor }: Position, board: Board): Position {
  return { ruleset, board, actor: board.turn ? board.turn.active : actor };
}

/** The page draws the seed, so that asking again, or in the other language, never rolls again. */
export const freshSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
