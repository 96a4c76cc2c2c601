import type { Name } from '../../../engine/sentences/phrase.ts';
import { animaSentences, en, ru } from '../sentences/grammar.ts';

export const say = animaSentences(
  {
    charges: (who: Name, target: Name) => `${who} charges ${target}`,
    alreadyTouches: (who: Name, target: Name) => `${who} cannot charge ${target}, which it already touches`,
    endsShort: (who: Name, target: Name) => `${who} would not end its charge in contact with ${target}`,
    triesToEscape: (who: Name) => `${who} tries to escape`,
    mustEscape: (who: Name, enemies: Name[]) =>
      `${who} is engaged with ${en.listOf(enemies)}, and must escape before moving`,
    notEngaged: (who: Name) => `${who} is not engaged, and has nothing to escape from`,
    isFree: (who: Name) => `${who} is free to move this round`,
  },
  {
    charges: (who, target) => `${who} нападает на цель ${target}`,
    alreadyTouches: (who, target) => `${who} уже стоит вплотную к цели ${target} и не может на неё напасть`,
    endsShort: (who, target) => `${who} заканчивает Нападение не вплотную к цели ${target}`,
    triesToEscape: (who) => `${who} пытается уйти из боя`,
    mustEscape: (who, enemies) => `${who} не может двигаться, пока не уйдёт из боя; вплотную: ${ru.listOf(enemies)}`,
    notEngaged: (who) => `${who} не ведёт ближний бой: уходить не из чего`,
    isFree: (who) => `${who} может свободно двигаться в этом раунде`,
  },
);
