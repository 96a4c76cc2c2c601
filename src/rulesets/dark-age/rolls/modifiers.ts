import { atLeast, printedTerm, statTerms, termsFrom } from '../../../engine/models/stats.ts';
import type { Bonus, LiveAttack } from '../attacks/attack.ts';
import type { Modifier } from '../game.ts';
import { arcPenalty, chargeBonus, gangUp } from '../melee/melee.ts';
import { coverThatDoesNotCount } from '../shooting/cover.ts';
import { shootingBonuses } from '../shooting/shooting.ts';
import { say } from './sentences.ts';

const termsOf = (stat: 'as' | 'pw', bonuses: readonly (Bonus | undefined)[]): Modifier[] =>
  bonuses
    .filter((bonus): bonus is Bonus => Boolean(bonus?.[stat]))
    .map(({ rule, [stat]: value = 0, phrase }) => ({ rule, value, phrase }));

/** AS + the target's DF + modifiers. A point has DF 0. */
export function toHitModifiers(live: LiveAttack): Modifier[] {
  const { play, scene, target, weapon } = live;
  const situation = termsOf('as', [chargeBonus(live), gangUp(live), ...shootingBonuses(live)]);
  const assault = termsFrom(play, scene, 'as', printedTerm(play, 'to-hit', 'as', weapon.as, weapon), situation);
  const defense = target
    ? statTerms(play, { ...scene, subject: target.id }, 'df', 'to-hit')
    : [{ rule: 'blast', value: 0, phrase: say.pointDefense() } as const];
  return [...assault.toSpliced(1, 0, ...defense), ...coverThatDoesNotCount(live)];
}

/** PW with all its modifiers. It goes no lower than 0, and a malfunction has the printed PW alone. */
export function powerModifiers(live: LiveAttack): Modifier[] {
  const { play, scene, weapon, backfire } = live;
  const base = printedTerm(play, 'armor-save', 'pw', weapon.pw ?? 0, weapon);
  if (backfire) return [base];
  const terms = termsFrom(play, scene, 'pw', base, termsOf('pw', [chargeBonus(live), gangUp(live), arcPenalty(live)]));
  return atLeast(0, terms, live.swept ? 'arc' : 'armor-save', say.powerFloor());
}
