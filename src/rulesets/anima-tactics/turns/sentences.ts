import type { Name } from '../../../engine/sentences/phrase.ts';
import { animaSentences } from '../sentences/grammar.ts';

export const say = animaSentences(
  {
    recovers: (who: Name, ap: number, most: number) => `${who} recovers, and has ${ap} AP of ${most}`,
  },
  {
    recovers: (who, ap, most) => `${who} восстанавливает очки действия: теперь ${ap} из ${most}`,
  },
);
