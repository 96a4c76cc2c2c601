import { attackAbilities } from './attack-abilities.ts';
import { commonEntries } from './common.ts';
import { fighting } from './fighting.ts';
import { modelAbilities } from './model-abilities.ts';
import { psyche } from './psyche.ts';
import { rolling } from './rolling.ts';
import { shooting } from './shooting.ts';
import { templates } from './templates.ts';

export const rulebook = {
  ...commonEntries,
  ...rolling,
  ...fighting,
  ...shooting,
  ...templates,
  ...psyche,
  ...attackAbilities,
  ...modelAbilities,
};

/** A rule that is not in the rulebook cannot be cited. */
export type RuleId = keyof typeof rulebook;
