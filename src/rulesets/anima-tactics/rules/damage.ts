import { loseHealth } from '../../../engine/health.ts';
import { sumOf } from '../../../engine/record.ts';
import type { Model, Modifier, Play } from '../game.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { bonusOf } from '../specials/specials.ts';
import type { Reaction } from './reactions.ts';
import { atLeast, statTerms, subtracted } from './stats.ts';

interface Hit {
  attacker: Model;
  target: Model;
  special?: Special;
  reaction: Reaction;
  /** The attack total less the defense total. */
  margin: number;
  isCritical: boolean;
}

/** Only a critical can hit with a margin below 0, and it then counts as 0. */
function harmTerms(play: Play, { attacker, special, margin }: Hit): Modifier[] {
  return [
    ...atLeast(0, [{ rule: 'damage', value: margin, phrase: say.margin() }], 'critical-hit', say.leastMargin()),
    ...statTerms(play, attacker, 'damage', 'damage', bonusOf(special, 'damage')),
  ];
}

function armorTerms(play: Play, { target, special, reaction }: Hit): Modifier[] {
  const dodge = reaction.kind === 'dodge' ? reaction.special : undefined;
  const terms = statTerms(play, target, 'armor', 'damage', [...bonusOf(special, 'armor'), ...bonusOf(dodge, 'armor')]);
  return subtracted(atLeast(0, terms, 'damage', say.leastArmor()));
}

/** A hit costs its margin + Damage - Armor in life: at least 0, or at least 1 for a critical. */
export function dealDamage(play: Play, hit: Hit): { lost: number; didHarm: boolean } {
  const harm = harmTerms(play, hit);
  const [least, rule] = hit.isCritical ? ([1, 'critical-hit'] as const) : ([0, 'damage'] as const);
  const terms = atLeast(least, [...harm, ...armorTerms(play, hit)], rule, say.leastLoss(least));
  const lost = loseHealth(play, hit.target.id, sumOf(terms), 'damage', terms);
  return { lost, didHarm: hit.isCritical || sumOf(harm) > 0 };
}
