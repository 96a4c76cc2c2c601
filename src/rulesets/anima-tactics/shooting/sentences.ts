import type { Name } from '../../../engine/sentences/phrase.ts';
import { animaSentences, en, ru } from '../sentences/grammar.ts';

export const say = animaSentences(
  {
    shootsEngaged: (who: Name, enemies: Name[]) => `${who} cannot shoot while engaged with ${en.listOf(enemies)}`,
  },
  {
    shootsEngaged: (who, enemies) =>
      `${who} ведёт ближний бой и не может атаковать дистанционно; вплотную: ${ru.listOf(enemies)}`,
  },
);
