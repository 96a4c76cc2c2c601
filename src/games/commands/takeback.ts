/** A side asks to go back, and the others agree or not. Dice that were drawn stay drawn, so the next ones are new. */
import type { Static } from 'typebox';
import { invalidField } from '../../input/input-error.ts';
import { questionAboutAction } from '../pending.ts';
import type { Author, GameState, Payloads, Waiting } from '../record.ts';
import type { TakebackSchema } from '../schemas/requests.ts';
import { tell } from '../sentences/tell.ts';
import type { Command, Context } from './command.ts';
import { consentOf, refuseRepeatedOffer, stillToAgree } from './consent.ts';
import { goBack, refuseUnreachable } from './go-back.ts';

type Takeback = Static<typeof TakebackSchema>;

/** The game put back, or the wait for those who have yet to agree to that. */
export function agreeToGoBack(
  context: Context,
  to: number,
  yetToAgree: string[],
  interrupted?: Waiting,
): Payloads['takeback'] {
  if (yetToAgree.length === 0) return goBack(context, to);
  return { waiting: { ...consentOf(yetToAgree, tell.theTakeback(to)), takeback: to, interrupted } };
}

function beforeLastAction({ lastActions }: GameState, by: Author): number | undefined {
  const last = lastActions.find(({ side }) => side === by.side);
  return last && last.seq - 1;
}

export const takeback: Command<Takeback, 'takeback'> = {
  type: 'takeback',
  roles: ['side'],
  looksBackTo: ({ revertTo }, state, by) => revertTo ?? beforeLastAction(state, by),
  decide(context, { reason, revertTo = beforeLastAction(context.state, context.by) }) {
    const { state } = context;
    if (revertTo === undefined) {
      throw invalidField('invalid-request', '/revertTo', {
        en: 'is required, since this side has not acted since the game began or last went back',
        ru: 'нужно указать: эта сторона не действовала с начала партии или с последнего возврата',
      });
    }
    refuseUnreachable(state, revertTo);
    refuseRepeatedOffer(context);
    return { reason, ...agreeToGoBack(context, revertTo, stillToAgree(context), questionAboutAction(state.pending)) };
  },
};
