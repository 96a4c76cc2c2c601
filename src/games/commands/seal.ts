import { Refusal } from '../refusal.ts';
import type { Command } from './command.ts';

export const seal: Command<object, 'seal'> = {
  type: 'seal',
  roles: ['judge'],
  afterwards: { finished: ['judge'] },
  decide({ state, seed }) {
    if (!state.result)
      throw new Refusal('wrong-status', {
        en: 'The game is active. It needs a result before it is sealed',
        ru: 'Игра идёт. Чтобы её опечатать, нужен результат',
      });
    return { seed };
  },
};
