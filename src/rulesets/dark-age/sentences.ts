/** What any family of rules may say of a model. Each family has its own `sentences.ts` under the same prefix. */
import { russian } from '../../engine/sentences/grammar.ts';
import { type Name, sentences } from '../../engine/sentences/phrase.ts';

export const say = sentences(
  'dark-age',
  {
    term: (stat: string) => stat.toUpperCase(),
    health: (amount: number) => `${amount} HP`,
    model: (who: Name): string => who,
  },
  {
    term: (stat) => stat.toUpperCase(),
    health: (amount) => russian.counted(amount, 'очко здоровья', 'очка здоровья', 'очков здоровья'),
    model: (who) => who,
  },
);
