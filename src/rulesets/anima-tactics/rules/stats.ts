/** A stat is always a list of terms, from which come both its value and its explanation. */
import { type Declarations, declaredModifiers } from '../../../engine/declared.ts';
import { lastingModifiers } from '../../../engine/effects.ts';
import type { Action } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/phrase.ts';
import { sumOf } from '../../../engine/record.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import { COST } from '../../../engine/work.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import { traitBonuses } from '../abilities/moments.ts';
import type { Model, Modifier, Play, RuleId } from '../game.ts';
import { DEFENDING_STATS, type Stat } from '../schemas/terms.ts';
import { say } from '../sentences/say.ts';

const USUAL_CONTROL_ZONE = 8;

const printed = ({ stats }: Model, stat: Stat): number =>
  stats[stat] ?? (stat === 'controlZone' ? USUAL_CONTROL_ZONE : 0);

/** A declared attacking stat is the actor's, and a defending one its target's. */
function declaredFor(model: Model, stat: Stat, { actor, target, modifiers }: Action & Declarations): Modifier[] {
  const owner = DEFENDING_STATS.some((defending) => defending === stat) ? target : actor;
  return model.id === owner ? declaredModifiers(modifiers, stat) : [];
}

const changesTo = (model: Model, stat: Stat, play?: Play): Modifier[] => [
  ...traitBonuses(model, stat),
  ...lastingModifiers(model, stat),
  ...(play ? declaredFor(model, stat, play.action) : []),
];

/** The printed stat, cited under `rule`, then what the situation adds, then states, effects and declarations. */
export function statTerms(play: Play, model: Model, stat: Stat, rule: RuleId, situation: Modifier[] = []): Modifier[] {
  const base = { rule, value: printed(model, stat), phrase: common.statOf(say.term(stat), model) };
  const terms = [base, ...situation, ...changesTo(model, stat, play)];
  play.table.work.spend(terms.length * COST.modifier + (model.state.modifiers?.length ?? 0) * COST.glance);
  return terms;
}

/** A stat that is not rolled against, such as a distance. `base` takes the place of the printed value. */
export function statValue(model: Model, stat: Stat, play?: Play, base = printed(model, stat)): number {
  return Math.max(0, roundLength(base + sumOf(changesTo(model, stat, play))));
}

/** The terms, with one more if their sum must be raised to `least`. */
export function atLeast(least: number, terms: Modifier[], rule: RuleId, phrase: Phrase): Modifier[] {
  const shortfall = least - sumOf(terms);
  return shortfall > 0 ? [...terms, { rule, value: shortfall, phrase }] : terms;
}

export const subtracted = (terms: readonly Modifier[]): Modifier[] =>
  terms.map((term) => ({ ...term, value: 0 - term.value }));
