import { atLeast, printedTerm, statTerms, termsFrom } from '../../../engine/models/stats.ts';
import type { Modifier } from '../game.ts';
import { say } from '../sentences/say.ts';
import { arcPenalty, chargeBonus, gangUp } from './melee.ts';
import { coverThatDoesNotCount, shootingBonuses } from './shooting.ts';
import type { Bonus, Strike } from './strike.ts';

const termsOf = (stat: 'as' | 'pw', bonuses: readonly (Bonus | undefined)[]): Modifier[] =>
  bonuses.flatMap((bonus) => (bonus?.[stat] ? [{ rule: bonus.rule, value: bonus[stat], phrase: bonus.phrase }] : []));

/** AS + the target's DF + modifiers. A point has DF 0. */
export function toHitModifiers(strike: Strike): Modifier[] {
  const { play, scene, target, weapon } = strike;
  const situation = termsOf('as', [chargeBonus(strike), gangUp(strike), ...shootingBonuses(strike)]);
  const assault = termsFrom(play, scene, 'as', printedTerm(play, 'to-hit', 'as', weapon.as, weapon), situation);
  const defense = target
    ? statTerms(play, { ...scene, subject: target.id }, 'df', 'to-hit')
    : [{ rule: 'blast', value: 0, phrase: say.pointDefense() } as const];
  return [...assault.toSpliced(1, 0, ...defense), ...coverThatDoesNotCount(strike)];
}

/** PW with all its modifiers. It goes no lower than 0, and a malfunction has the printed PW alone. */
export function powerModifiers(strike: Strike): Modifier[] {
  const { play, scene, weapon, backfire } = strike;
  const base = printedTerm(play, 'armor-save', 'pw', weapon.pw ?? 0, weapon);
  if (backfire) return [base];
  const terms = termsFrom(
    play,
    scene,
    'pw',
    base,
    termsOf('pw', [chargeBonus(strike), gangUp(strike), arcPenalty(strike)]),
  );
  return atLeast(0, terms, strike.swept ? 'arc' : 'armor-save', say.powerFloor());
}
