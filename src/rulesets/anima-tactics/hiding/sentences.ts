import type { Name } from '../../../engine/sentences/phrase.ts';
import { animaSentences, en, ru } from '../sentences/grammar.ts';

export const say = animaSentences(
  {
    seeks: (who: Name) => `${who} seeks`,
    hasSought: (who: Name) => `${who} has already sought this round`,
    findsNobody: (who: Name, zone: number) => `${who} reveals nobody within ${en.inches(zone)}`,
    beyondZone: (target: Name, distance: number) =>
      `No roll can reveal ${target}: at ${en.inches(distance)} it is outside the control zone`,
    isHidden: (who: Name) => `${who} is hidden, and no enemy can target it`,
    hides: (who: Name) => `${who} is now hidden`,
    isRevealed: (who: Name) => `${who} is no longer hidden`,
  },
  {
    seeks: (who) => `${who} ведёт Поиск`,
    hasSought: (who) => `Модель ${who} уже вела Поиск в этом раунде`,
    findsNobody: (who, zone) => `${who} никого не обнаруживает в пределах ${ru.inches(zone)}`,
    beyondZone: (target, distance) =>
      `Никакой бросок не поможет: ${target} находится в ${ru.inches(distance)}, вне зоны контроля`,
    isHidden: (who) => `Модель ${who} скрыта, и противник не может выбрать её целью`,
    hides: (who) => `${who} скрывается`,
    isRevealed: (who) => `${who} больше не скрывается`,
  },
);
