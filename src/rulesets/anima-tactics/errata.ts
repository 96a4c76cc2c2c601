import { commonErrata, type Errata } from '../../engine/errata.ts';
import type { RuleId } from './rulebook/index.ts';

/** The wrong rulings that later versions put right. A rule asks `play.corrects(id)`. */
export const errata = {
  ...commonErrata,
  'charge-finds-line': {
    version: 2,
    rule: 'charge',
    text: {
      en: "A charge given no point takes the shortest legal line into contact when the line to the target's center will not do; version 1 refused it.",
      ru: 'Нападение без указанной точки идёт по кратчайшей допустимой прямой, если прямая к центру цели не годится; версия 1 его запрещала.',
    },
  },
} satisfies Errata<RuleId>;
