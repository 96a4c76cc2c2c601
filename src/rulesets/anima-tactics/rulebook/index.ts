import { library } from '../abilities/library.ts';
import { stateRules } from '../abilities/states.ts';
import type { StateName } from '../schemas/terms.ts';
import { combatRules } from './combat.ts';
import { sharedRules } from './common.ts';
import { movingRules } from './moving.ts';
import { specialRules } from './specials.ts';

const coreRules = {
  ...combatRules,
  ...movingRules,
  ...specialRules,
  ...stateRules,
  ...sharedRules,
};

export const rulebook = { ...coreRules, ...library };

/** A rule that is not in the rulebook cannot be cited. An ability is cited by the interpreter. */
export type RuleId = keyof typeof coreRules | StateName;
