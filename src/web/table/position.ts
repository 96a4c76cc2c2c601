/** Everything that the Table shows follows from a position, so undoing, reloading and sharing need nothing else. */
import type { Board, RulingRequest } from '../api/types.ts';
import { modelOf } from '../board/things.ts';
import { targetOf } from '../play/actions.ts';

export interface Position extends Partial<RulingRequest> {
  ruleset: string;
  board: Board;
  /** The chosen model. */
  actor?: string;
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
