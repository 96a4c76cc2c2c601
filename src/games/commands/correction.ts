import type { Static } from 'typebox';
import { corrects } from '../../engine/rulebook/versions.ts';
import { type PatchOperation, patchBetween } from '../../engine/table/patch.ts';
import { SETTLE } from '../../engine/turns/aftermath.ts';
import { invalidField } from '../../input/input-error.ts';
import { canonical, refuseUnrecordable } from '../chain.ts';
import { plainPatch } from '../judges-patch.ts';
import { applyPatch } from '../patch.ts';
import { questionAboutAction } from '../pending.ts';
import type { Payloads } from '../record.ts';
import { Refusal } from '../refusal.ts';
import type { CorrectionSchema } from '../schemas/requests.ts';
import { readBoard, sideIdsOf, storedBoard } from '../stored-board.ts';
import { settled } from './after-correction.ts';
import { type Command, type Context, type PlayContext, refuseWhilePending, requireOneOf } from './command.ts';
import { goBack, refuseUnreachable } from './go-back.ts';

type Correction = Static<typeof CorrectionSchema>;

/** The judge's own operations, and then those that fill in what a stored board must have. */
function validPatch({ ruleset, state }: PlayContext, sent: Correction['patch'] = []): PatchOperation[] {
  const patch = plainPatch(state.board, sent);
  const patched = applyPatch(state.board, patch);
  // What is moved or copied can end up deeper than any request could put it.
  if (sent.some(({ from }) => from !== undefined)) refuseUnrecordable({ board: patched });
  const board = storedBoard(ruleset, readBoard(ruleset, patched));
  if (canonical(sideIdsOf(board).sort()) !== canonical(sideIdsOf(state.board).sort())) {
    throw invalidField('invalid-board', '/board/sides', {
      en: 'must keep the ids that the game began with',
      ru: 'сохраните id, с которыми игра началась',
    });
  }
  return [...patch, ...patchBetween(patched, board)];
}

function judgesPart(context: Context, { reason, patch, revertTo, cancel }: Correction): Payloads['correction'] {
  const { state } = context;
  requireOneOf({ patch, revertTo, cancel: cancel || undefined });
  if (cancel) {
    if (!state.pending) throw new Refusal('not-pending', { en: 'Nothing is pending', ru: 'Игра ничего не ждёт' });
    return { reason, cancel, waiting: state.pending.interrupted };
  }
  // To cancel what a correction left pending only brings it back, so another correction may replace it.
  const action = questionAboutAction(state.pending)?.underWay?.action;
  if (action && action.type !== SETTLE.type) refuseWhilePending(state);
  if (revertTo === undefined) return { reason, patch: validPatch(context, patch) };
  refuseUnreachable(state, revertTo);
  return { reason, ...goBack(context, revertTo) };
}

export const correction: Command<Correction, 'correction'> = {
  type: 'correction',
  roles: ['judge'],
  afterwards: { finished: ['judge'] },
  looksBackTo: ({ revertTo }) => revertTo,
  decide(context, body) {
    const corrected = judgesPart(context, body);
    return corrects(context.ruleset, 'corrections-settle') ? settled(context, corrected) : corrected;
  },
};
