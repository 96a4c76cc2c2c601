import { isDeclared } from '../../engine/attacking/declared.ts';
import { check } from '../../engine/judging/resolve.ts';
import { questionAboutAction } from '../pending.ts';
import type { Payloads } from '../record.ts';
import { illegal, Refusal } from '../refusal.ts';
import type { GameAction } from '../schemas/requests.ts';
import { advanceAction, begin } from './advance-action.ts';
import { type Command, PLAYERS, type PlayContext, refuseWhilePending, refuseWithoutForces } from './command.ts';
import { awaitConsent, whoMustAgreeTo } from './consent.ts';
import { refuseOtherSide, refuseOthersModel, withAnswers } from './own-answers.ts';
import { keepingSecrets } from './secrecy.ts';

export function takeAction(context: PlayContext, request: GameAction): Payloads['action'] {
  const { ruleset, state, by, onRead } = context;
  const { action, choices } = request;
  refuseWithoutForces(state);
  // Acting declines an offer, but not the question that the offer has set aside.
  if (questionAboutAction(state.pending)) refuseWhilePending(state);
  refuseOthersModel(context, action.actor);
  refuseOtherSide(context, action.side);
  const { answered, sent } = withAnswers(context, begin(context, action), choices);
  const yetToAgree = whoMustAgreeTo(context, action);
  if (yetToAgree.length === 0) return { request, ...advanceAction(context, answered, { sent }) };

  // Nobody is asked to agree to an action that is illegal anyway.
  const { violations, summary, unapplied } = check(
    ruleset,
    { board: state.board, action, choices },
    { onPeek: onRead },
  );
  if (violations.length > 0) throw illegal(violations, unapplied);
  if (isDeclared(action) && state.board.turn?.side !== by.side) {
    throw new Refusal('forbidden', {
      en: 'Only the side whose turn it is, or a judge, may declare an effect',
      ru: 'Объявить эффект может только сторона, чей сейчас ход, или судья',
    });
  }
  return { request, ...awaitConsent(context, answered, yetToAgree, summary.slice(0, 1)) };
}

export const action: Command<GameAction, 'action'> = {
  type: 'action',
  roles: PLAYERS,
  decide: keepingSecrets(takeAction),
};
