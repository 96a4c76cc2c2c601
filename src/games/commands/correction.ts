import type { Static } from 'typebox';
import { invalidField } from '../../input/input-error.ts';
import { canonical } from '../chain.ts';
import { applyPatch, type PatchOperation, patchBetween } from '../patch.ts';
import type { GameState } from '../record.ts';
import { Refusal } from '../refusal.ts';
import type { CorrectionSchema } from '../schemas/requests.ts';
import { readBoard, sideIdsOf, storedBoard } from '../stored-board.ts';
import { type Command, refuseFutureSeq, refuseWhilePending, requireOneOf, type Scene } from './command.ts';

/** The judge's own operations, and then those that fill in what a stored board must have. */
function validPatch({ ruleset, state }: Scene, patch: PatchOperation[]): PatchOperation[] {
  const patched = applyPatch(state.board, patch);
  const board = storedBoard(ruleset, readBoard(ruleset, patched));
  if (canonical(sideIdsOf(board).sort()) !== canonical(sideIdsOf(state.board).sort())) {
    throw invalidField('invalid-board', '/board/sides', 'must keep the ids that the game began with');
  }
  return [...patch, ...patchBetween(patched, board)];
}

export const correction: Command<Static<typeof CorrectionSchema>, 'correction'> = {
  type: 'correction',
  roles: ['judge'],
  afterwards: { finished: ['judge'] },
  looksBackTo: ({ revertTo }) => revertTo,
  decide(context, { reason, patch, revertTo, cancel }) {
    const { state } = context;
    requireOneOf({ patch, revertTo, cancel: cancel || undefined });
    if (cancel) {
      if (!state.pending) throw new Refusal('not-pending', 'Nothing is pending');
      return { reason, cancel, waiting: state.pending.interrupted };
    }
    refuseWhilePending(state);
    if (revertTo === undefined) return { reason, patch: validPatch(context, patch ?? []) };
    refuseFutureSeq(state, revertTo, '/revertTo');
    const { board } = context.past as GameState;
    return { reason, revertTo, patch: patchBetween(state.board, board) };
  },
};
