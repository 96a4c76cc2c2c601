import type { AbilityForm } from '../../../engine/abilities.ts';
import type { Gait } from '../../../engine/table/route.ts';
import type { Placed, Play, RuleId } from '../game.ts';
import type { Stat, StateName } from '../schemas/terms.ts';

export type Deed = 'action' | 'reaction' | 'special';

/**
 * An innate ability or a state, as the moments that it hooks into. At each moment a model's innate abilities come
 * first and then its states, each in the order of their definitions.
 */
export interface Trait extends AbilityForm {
  readonly rule: RuleId;
  /** When a stat is read. */
  readonly bonuses?: Partial<Record<Stat, number>>;
  /** When legality is judged. */
  readonly forbids?: readonly Deed[];
  /** When it moves. */
  readonly freedoms?: readonly Exclude<keyof Gait, 'allowance'>[];
  /** When its attack die is read: the lowest face that is a critical. */
  readonly criticalFrom?: number;
  /** When its side rolls for initiative. */
  readonly initiative?: number;
  /** When a state would take hold. `keyword` is the one that the card prints in brackets. */
  wardsOff?(state: StateName, keyword: string): boolean;
  /** When it has spent AP. */
  onSpend?(play: Play, model: Placed, ap: number): void;
}

export interface State extends Trait {
  readonly rule: StateName;
  /** At a round's start, as one of its levels goes. */
  onRound?(play: Play, model: Placed): void;
}
