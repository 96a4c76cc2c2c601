import type { Ruleset } from '../engine/ruleset.ts';

export const rulesets: readonly Ruleset[] = [];
