/** A side takes back what it has asked of others, while nothing has come of it. */

import type { Static } from 'typebox';
import { sidesInFavor } from '../offers.ts';
import { questionAboutAction } from '../pending.ts';
import type { GameState, Waiting } from '../record.ts';
import { Refusal } from '../refusal.ts';
import type { WithdrawalSchema } from '../schemas/requests.ts';
import type { Command } from './command.ts';

/** A question that an offer has set aside is still known by the event that asked it. */
function askedBy({ pending }: GameState, seq: number): Waiting | undefined {
  if (pending?.seq === seq) return pending;
  return pending?.askedAt === seq ? questionAboutAction(pending) : undefined;
}

export const withdrawal: Command<Static<typeof WithdrawalSchema>, 'withdrawal'> = {
  type: 'withdrawal',
  roles: ['side'],
  afterwards: { finished: ['side'], sealed: ['side'] },
  decide({ state, by }, { of }) {
    const { calls } = state;
    const call = calls.find(({ seq }) => seq === of);
    if (call && call.side !== by.side)
      throw new Refusal('forbidden', {
        en: `The call of event ${of} is not this side's`,
        ru: `Судью в событии ${of} вызвала другая сторона`,
      });
    // Or a side could stop its clock at will, with no judge the wiser.
    if (call && state.clock)
      throw new Refusal('forbidden', {
        en: 'In a timed game, only a judge closes a call',
        ru: 'В партии с часами вызов закрывает только судья',
      });
    if (call) return { of, what: 'call' };
    const pending = askedBy(state, of);
    if (!pending) {
      throw new Refusal('not-pending', {
        en: `Event ${of} is neither an open call nor what the game waits for`,
        ru: `Событие ${of} — не открытый вызов судьи и не то, чего ждёт игра`,
      });
    }
    if (pending.need.type !== 'consent') {
      throw new Refusal('forbidden', {
        en: 'An action that the rules have begun cannot be withdrawn. Ask for a takeback',
        ru: 'Действие, которое уже начато по правилам, отозвать нельзя. Попросите вернуть ход',
      });
    }
    if (!sidesInFavor(state, pending).some((side) => side === by.side)) {
      throw new Refusal('forbidden', {
        en: 'This is another side\'s to withdraw. To decline it, answer with "accept": false',
        ru: 'Отозвать это может только другая сторона. Чтобы отказаться, ответьте "accept": false',
      });
    }
    const what = pending.underWay ? 'action' : pending.proposed ? 'result' : 'takeback';
    return { of, what, waiting: pending.interrupted };
  },
};
