import type { Static } from 'typebox';
import { Refusal } from '../refusal.ts';
import type { NoteSchema } from '../schemas/requests.ts';
import { type Command, PLAYERS, refuseFutureSeq } from './command.ts';

export const note: Command<Static<typeof NoteSchema>, 'note'> = {
  type: 'note',
  roles: PLAYERS,
  afterwards: { finished: PLAYERS, sealed: PLAYERS },
  decide({ state, by }, { text, kind = 'note', replyTo }) {
    if (kind === 'ruling' && by.role !== 'judge')
      throw new Refusal('forbidden', { en: 'Only a judge gives a ruling', ru: 'Решение выносит только судья' });
    refuseFutureSeq(state, replyTo, '/replyTo');
    return { text, kind, replyTo };
  },
};
