import { commonErrata, type Errata } from '../../engine/errata.ts';
import type { RuleId } from './rulebook/index.ts';

/** The wrong rulings that later versions put right. A rule asks `play.corrects(id)`. */
export const errata = {
  ...commonErrata,
} satisfies Errata<RuleId>;
