import type { Static } from 'typebox';
import { Refusal } from '../refusal.ts';
import type { NonceSchema } from '../schemas/requests.ts';
import type { Command } from './command.ts';

export const nonce: Command<Static<typeof NonceSchema>, 'nonce'> = {
  type: 'nonce',
  roles: ['side'],
  decide({ state, by }, body) {
    if (state.nonces.some(({ side }) => side === by.side))
      throw new Refusal('nonce-given', {
        en: 'This side has given its nonce',
        ru: 'Эта сторона уже передала свой nonce',
      });
    return body;
  },
};
