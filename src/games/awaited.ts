/** Whom a game waits for. */

import type { Board } from '../engine/game.ts';
import { nextStepOn } from '../engine/match/from-board.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { NextStep } from '../engine/schemas/replies.ts';
import { sidesInFavor } from './offers.ts';
import { questionAboutAction } from './pending.ts';
import type { GameState, Waiting } from './record.ts';
import { sideIdsOf } from './stored-board.ts';

export const sidesAsked = ({ need, awaiting = [need.side] }: Waiting): string[] =>
  need.type === 'judge' ? [] : awaiting;

/** Between turns only the rules know who must act. `next` is what the ruling that left this board has said already. */
export function toActOn(ruleset: Ruleset, board: Board, next?: NextStep): string[] | undefined {
  if (board.turn?.side !== undefined || board.models.length === 0) return undefined;
  return (next ?? nextStepOn(ruleset, board)).sides;
}

/** The sides that hold up play. An offer holds up nothing, or making one would pass the clock to the opponent. */
function sidesInPlay({ result, forces, pending, board, toAct }: GameState): string[] {
  if (result) return [];
  if (forces?.awaiting.length) return forces.awaiting;
  const question = questionAboutAction(pending);
  if (question) return sidesAsked(question);
  if (board.turn?.side !== undefined) return [board.turn.side];
  // A board without models serves a physical table, whose rounds are its own.
  return toAct ?? (board.models.length > 0 ? sideIdsOf(board) : []);
}

/** Whose time runs. A side that declares again, after its last declaration came to nothing, waits on its own time. */
export function sidesOnTheClock(state: GameState): string[] {
  const question = questionAboutAction(state.pending);
  const backers = question?.need.type === 'consent' ? sidesInFavor(state, question) : [];
  const declaringAgain = backers.filter((side) => state.doubted?.includes(side));
  return declaringAgain.length > 0 ? declaringAgain : sidesInPlay(state);
}

export function waitingFor(state: GameState): string[] {
  const awaited = [...sidesInPlay(state), ...(state.pending ? sidesAsked(state.pending) : [])];
  return sideIdsOf(state.board).filter((side) => awaited.includes(side));
}

/** What holds a game up that its board does not show, if anything. */
export function haltOf(state: GameState): NextStep | undefined {
  const { result, forces, pending } = state;
  const step = result ? 'over' : forces?.awaiting.length ? 'submit-force' : questionAboutAction(pending) && 'answer';
  return step && { step, sides: sidesInPlay(state) };
}
