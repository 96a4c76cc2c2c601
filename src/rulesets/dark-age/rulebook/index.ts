import { library } from '../abilities/library.ts';
import { commonEntries } from './common.ts';
import { fighting } from './fighting.ts';
import { psyche } from './psyche.ts';
import { rolling } from './rolling.ts';
import { shooting } from './shooting.ts';
import { templates } from './templates.ts';

const coreRules = {
  ...commonEntries,
  ...rolling,
  ...fighting,
  ...shooting,
  ...templates,
  ...psyche,
};

export const rulebook = { ...coreRules, ...library };

/** The abilities that the core rules name. Any other is cited by the interpreter. */
type CoreAbility = 'entangle' | 'fire' | 'hold' | 'pierce' | 'prone' | 'squadlink';

/** A rule that is not in the rulebook cannot be cited. */
export type RuleId = keyof typeof coreRules | CoreAbility;
