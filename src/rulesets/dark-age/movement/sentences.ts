import { english, russian } from '../../../engine/sentences/grammar.ts';
import { type Name, sentences } from '../../../engine/sentences/phrase.ts';
import { points } from '../../../engine/sentences/ru.ts';

export const say = sentences(
  'dark-age',
  {
    movesTo: (who: Name, x: number, y: number) => `${who} moves to ${english.point(x, y)}`,
    breaksAway: (who: Name, ap: number) => `${who} is engaged, so the cost includes ${ap} AP for breaking away`,
    whomToCharge: (who: Name) => `Whom does ${who} charge?`,
  },
  {
    movesTo: (who, x, y) => `${who} перемещается в точку ${russian.point(x, y)}`,
    breaksAway: (who, ap) =>
      `Модель ${who} ангажирована, поэтому в стоимость входит доплата за выход из боя: ${points(ap)}`,
    whomToCharge: (who) => `На кого нападает ${who}?`,
  },
);
