/** After a correction, an active game has a legal action or a question. */
import { SETTLE } from '../../engine/turns/aftermath.ts';
import { InputError } from '../../input/input-error.ts';
import { applyPatch } from '../patch.ts';
import { questionAboutAction } from '../pending.ts';
import type { GameState, Payloads, Waiting } from '../record.ts';
import { Refusal } from '../refusal.ts';
import { advanceAction, begin } from './advance-action.ts';
import type { PlayContext } from './command.ts';

/** A question of older rules is asked again only if today's come to it too, by the same dice and answers. */
function underTodaysRules(context: PlayContext, question: Waiting | undefined): Waiting | undefined {
  const { version } = context.ruleset;
  if (!question?.underWay || question.underWay.rulesetVersion === version) return question;
  const underWay = { ...question.underWay, rulesetVersion: version };
  if (question.need.type === 'consent') return { ...question, underWay };
  try {
    // With real dice the rules stop at a die that they lack, and none is drawn.
    const { waiting } = advanceAction({ ...context, charter: { ...context.charter, diceMode: 'table' } }, underWay);
    return waiting?.need.type === question.need.type && waiting.need.id === question.need.id ? waiting : undefined;
  } catch (error) {
    if (error instanceof Refusal || error instanceof InputError) return undefined;
    throw error;
  }
}

/** What the game waited for at an earlier event. The dice before the question stand, and those after it will be new. */
export function askedAgain(context: PlayContext, { board, pending }: GameState): Waiting | undefined {
  const question = underTodaysRules({ ...context, state: { ...context.state, board } }, questionAboutAction(pending));
  if (!pending?.proposed) return question;
  const { need, awaiting, proposed } = pending;
  return { need, awaiting, proposed, interrupted: question };
}

/** Adds what follows any action: the turn passes, the round may end, and victory is looked for. */
export function settled(context: PlayContext, correction: Payloads['correction']): Payloads['correction'] {
  const { state } = context;
  const { patch = [], revertTo } = correction;
  const board = applyPatch(state.board, patch);
  const keepsDeclaredResult = state.result && !state.board.result && revertTo === undefined;
  if (correction.waiting || board.result || keepsDeclaredResult) return correction;

  const progress = advanceAction({ ...context, state: { ...state, board } }, begin(context, SETTLE));
  const { patch: following = [], ruling, rolls, waiting } = progress;
  if (following.length === 0 && !rolls && !waiting) return correction;
  return { ...correction, patch: [...patch, ...following], corrected: patch.length, ruling, rolls, waiting };
}
