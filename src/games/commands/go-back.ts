/** Puts a game back as it was after an earlier event, for a judge's revert or an agreed takeback. */
import { corrects } from '../../engine/rulebook/versions.ts';
import { patchBetween } from '../../engine/table/patch.ts';
import { invalidField } from '../../input/input-error.ts';
import type { GameState } from '../record.ts';
import { askedAgain } from './after-correction.ts';
import { type Context, refuseFutureSeq } from './command.ts';

export function refuseUnreachable(state: GameState, revertTo: number): void {
  refuseFutureSeq(state, revertTo, '/revertTo');
  const shownAt = state.forces?.shownAt ?? 0;
  if (revertTo >= shownAt) return;
  throw invalidField('invalid-request', '/revertTo', {
    en: `is ${revertTo}, before the forces were shown in event ${shownAt}`,
    ru: `событие ${revertTo} было до показа отрядов; укажите не меньше ${shownAt}`,
  });
}

export function goBack(context: Context, revertTo: number) {
  const past = context.past as GameState;
  const waiting = corrects(context.ruleset, 'revert-asks-again') ? askedAgain(context, past) : undefined;
  return { revertTo, patch: patchBetween(context.state.board, past.board), waiting };
}
