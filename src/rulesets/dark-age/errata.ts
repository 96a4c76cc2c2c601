import { commonErrata, type Errata } from '../../engine/errata.ts';
import type { RuleId } from './rulebook/index.ts';

/** The wrong rulings that later versions put right. A rule asks `play.corrects(id)`. */
export const errata = {
  ...commonErrata,
  'charge-finds-path': {
    version: 2,
    rule: 'charge',
    text: {
      en: 'A charge given no path takes the shortest legal one when the straight line will not do; version 1 refused it.',
      ru: 'Нападение без указанного пути идёт кратчайшим допустимым путём, если прямая не годится; версия 1 его запрещала.',
    },
  },
} satisfies Errata<RuleId>;
