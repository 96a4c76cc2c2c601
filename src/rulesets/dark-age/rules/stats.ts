import { type Declarations, declaredModifiers } from '../../../engine/declared.ts';
import { lastingModifiers } from '../../../engine/effects.ts';
import type { Named } from '../../../engine/phrase.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import type { Model, Modifier, Play, RuleId } from '../game.ts';
import { say } from '../sentences/say.ts';
import { panicModifiers } from './panic.ts';

const ATTACKING_STATS = ['as', 'pw', 'mv'];

/** A declared modifier applies to the actor if its stat is an attacking one, and to the target if not. */
function declaredFor({ action }: Play, model: Model, stat: string): Modifier[] {
  const { actor, target, modifiers } = action as Declarations & { actor?: string; target?: string };
  return model.id === (ATTACKING_STATS.includes(stat) ? actor : target) ? declaredModifiers(modifiers, stat) : [];
}

/** All that changes one of a model's stats just now. */
export function changesTo(play: Play, model: Model, stat: string): Modifier[] {
  return [...panicModifiers(model, stat), ...lastingModifiers(model, stat), ...declaredFor(play, model, stat)];
}

/** A number from a card, as the first term of a sum. */
export function printed(rule: RuleId, stat: string, value: number, owner: Named): Modifier {
  return { rule, value, phrase: common.statOf(say.term(stat), owner) };
}

/** A model's stat as a roll lists it: the printed value, then each change. */
export function statOf(play: Play, model: Model, stat: keyof Model['stats'], rule: RuleId): Modifier[] {
  return [printed(rule, stat, model.stats[stat], model), ...changesTo(play, model, stat)];
}
