import { abilityRules } from './abilities.ts';
import { combatRules } from './combat.ts';
import { sharedRules } from './common.ts';
import { movingRules } from './moving.ts';
import { specialRules } from './specials.ts';
import { stateRules } from './states.ts';

export const rulebook = {
  ...combatRules,
  ...movingRules,
  ...specialRules,
  ...stateRules,
  ...abilityRules,
  ...sharedRules,
};

/** A rule that is not in the rulebook cannot be cited. */
export type RuleId = keyof typeof rulebook;
