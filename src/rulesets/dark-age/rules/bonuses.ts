import { titleOf } from '../../../engine/phrase.ts';
import { sumOf } from '../../../engine/record.ts';
import { attackAbilities, traitsOf } from '../abilities/held.ts';
import type { Modifier } from '../game.ts';
import { say } from '../sentences/say.ts';
import { arcPenalty, chargeBonus, gangUp } from './melee.ts';
import { idleCover, shootingBonuses } from './shooting.ts';
import { changesTo, printed, statOf } from './stats.ts';
import type { Bonus, Strike } from './strike.ts';

/** The core bonuses to one stat, then those of the attacker's abilities, then those of the target's condition. */
function bonusesTo(stat: 'as' | 'pw', strike: Strike, found: (Bonus | undefined)[]): Modifier[] {
  const core = found.filter((bonus) => bonus !== undefined);
  const granted = [
    ...attackAbilities(strike).map((held) => [held.ability.rule, held.ability.bonus?.(strike, held, core)] as const),
    ...(strike.target ? traitsOf(strike.target) : []).map(
      ({ ability }) => [ability.rule, ability.whenAttacked] as const,
    ),
  ].map(([rule, bonus]): Bonus => ({ rule, ...bonus, phrase: titleOf(rule) }));
  return [...core, ...granted].flatMap(({ rule, phrase, [stat]: value }) => (value ? [{ rule, value, phrase }] : []));
}

/** AS + the target's DF + modifiers. A point has DF 0. */
export function toHitModifiers(strike: Strike): Modifier[] {
  const { play, attacker, target, weapon } = strike;
  return [
    printed('to-hit', 'as', weapon.as, weapon),
    ...(target
      ? statOf(play, target, 'df', 'to-hit')
      : [{ rule: 'blast', value: 0, phrase: say.pointDefense() } as const]),
    ...changesTo(play, attacker, 'as'),
    ...bonusesTo('as', strike, [chargeBonus(strike), gangUp(strike), ...shootingBonuses(strike)]),
    ...idleCover(strike),
  ];
}

/** PW with all its modifiers. It goes no lower than 0, and a malfunction has the printed PW alone. */
export function powerModifiers(strike: Strike): Modifier[] {
  const { play, attacker, weapon, backfire } = strike;
  const base = printed('armor-save', 'pw', weapon.pw ?? 0, weapon);
  if (backfire) return [base];
  const bonuses = bonusesTo('pw', strike, [chargeBonus(strike), gangUp(strike), arcPenalty(strike)]);
  const modifiers = [base, ...changesTo(play, attacker, 'pw'), ...bonuses];
  const shortfall = -sumOf(modifiers);
  const floor: Modifier = { rule: strike.swept ? 'arc' : 'armor-save', value: shortfall, phrase: say.powerFloor() };
  return shortfall > 0 ? [...modifiers, floor] : modifiers;
}
