import { anyGame, type Ruleset } from '../engine/ruleset.ts';
import { animaTactics } from './anima-tactics/index.ts';
import { darkAge } from './dark-age/index.ts';

export const rulesets: readonly Ruleset[] = [anyGame(darkAge), anyGame(animaTactics)];
