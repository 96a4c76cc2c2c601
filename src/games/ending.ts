/** How a game ended. It is worked out from the events, so the oldest games have it too. */
import { costsLeftOn } from '../engine/match/from-board.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { roundCoordinate } from '../geometry/rounding.ts';
import { InputError } from '../input/input-error.ts';
import { canonical } from './chain.ts';
import type { Costs, GameEvent, GameResult, GameState } from './record.ts';
import { sideIdsOf } from './stored-board.ts';

/** Of a result that an event declares. One that the rules find is of the kind that its `reason` names. */
export function kindOf({ pending }: GameState, { by }: GameEvent, result: GameResult): string {
  if (by.role === 'server') return 'time';
  if (by.role === 'judge') return 'judge';
  const isAgreed = pending?.proposed && canonical(pending.proposed) === canonical(result);
  return isAgreed || result.winner === undefined || result.winner === by.side ? 'agreed' : 'concession';
}

/** For an event that brings a result, or changes the board of a game that has one. */
export function costsLeftAfter(ruleset: Ruleset, before: GameState, { result, board }: GameState): Costs | undefined {
  if (!result || board.models.length === 0 || (result === before.result && board === before.board)) return undefined;
  try {
    return costsLeftOn(ruleset, board);
  } catch (error) {
    // A game must be able to end on a board that the rules cannot work through.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The first release recorded no `costsLeft`. Its rules counted every living model at its cost. */
function leftIn({ board, costsLeft }: GameState) {
  const entries = sideIdsOf(board).map((id) => {
    const alive = board.models.filter(({ side, state }) => side === id && !state.removed);
    const cost = costsLeft?.[id] ?? roundCoordinate(alive.reduce((sum, model) => sum + (model.cost ?? 1), 0));
    return [id, { models: alive.length, cost }] as const;
  });
  return Object.fromEntries(entries);
}

export function fullResult(state: GameState) {
  const { result, resultKind } = state;
  return result && { ...result, kind: resultKind ?? result.reason, left: leftIn(state) };
}
