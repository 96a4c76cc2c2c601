import { rangeOf, stoppingAShot, takeCover, unseenViolations } from '../../../engine/attacking/line-of-fire.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import type { Modifier, Violation } from '../game.ts';
import { say } from '../sentences/say.ts';
import { type Bonus, rangeLimitOf, type Strike } from './strike.ts';
import { isMelee, isSpray } from './weapon.ts';

const RANGE_BAND = 4;
const AIM = 2;
const INTO_MELEE = -2;
const COVER = { none: 0, light: -2, heavy: -4 };

/** A shot cannot be made while engaged, beyond its range, or without sight. */
export function shootingViolations(strike: Strike): Violation[] {
  const { play, scene, attacker, mark, weapon } = strike;
  const enemies = stoppingAShot(play, strike, scene);
  const [measured, limit] = [rangeOf(strike), rangeLimitOf(strike)];
  const violations: Violation[] = [];
  if (enemies.length > 0) violations.push({ rule: 'ranged', phrase: say.shootsEngaged(attacker, enemies) });
  if (measured > limit)
    violations.push({ rule: 'ranged', phrase: say.outOfRange(mark, measured, weapon, limit), measured, limit });
  if (strike.aimed) violations.push(...play.abilities.bars('aim', scene));
  return [...violations, ...unseenViolations(play, strike, scene)];
}

/** -1 AS for each 4" of distance. */
function rangePenalty(strike: Strike): Bonus | undefined {
  const distance = rangeOf(strike);
  const bands = strike.play.house.weigh('rangeBands', (reading) =>
    reading === 'full' ? Math.floor(distance / RANGE_BAND) : Math.max(0, Math.ceil(distance / RANGE_BAND) - 1),
  );
  return bands > 0 && !strike.play.abilities.waives('range-penalty', strike.scene)
    ? { rule: 'range-penalty', as: -bands, phrase: common.range(distance) }
    : undefined;
}

/** -2 AS for light cover and -4 for heavy. */
function coverPenalty(strike: Strike): Bonus | undefined {
  const { cover, phrase } = takeCover(strike.play, strike, { cover: 'cover', control: 'cover-control' });
  return cover === 'none' || strike.play.abilities.waives('cover', strike.scene)
    ? undefined
    : { rule: 'cover', as: COVER[cover], phrase };
}

/** Cover that the players declared against a blow or a spray is listed at 0, to show why it changes nothing. */
export function coverThatDoesNotCount({ weapon, measured }: Strike): Modifier[] {
  const { cover = 'none' } = measured ?? {};
  if (cover === 'none' || !(isMelee(weapon) || isSpray(weapon))) return [];
  const rule = isSpray(weapon) ? 'spray' : 'melee';
  return [{ rule, value: 0, phrase: say.coverIsIdle(common.cover(cover, []), rule) }];
}

/** +2 AS on every ranged attack of an aimed action. */
function aimBonus({ aimed, stray }: Strike): Bonus | undefined {
  return aimed && !stray ? { rule: 'aim', as: AIM, phrase: say.aiming() } : undefined;
}

/** -2 AS for each friend of the shooter in contact with the target. */
function intoMelee({ play, scene, attacker, target }: Strike): Bonus | undefined {
  const friends = target ? play.table.friendsTouching(attacker, target) : [];
  if (friends.length === 0 || play.abilities.waives('shooting-into-melee', scene)) return undefined;
  return { rule: 'shooting-into-melee', as: INTO_MELEE * friends.length, phrase: common.friendsOnTarget(friends) };
}

/** Sprays and streams take no penalty for range or cover. */
export function shootingBonuses(strike: Strike): (Bonus | undefined)[] {
  if (isMelee(strike.weapon)) return [];
  const distanceAndCover = isSpray(strike.weapon) ? [] : [rangePenalty(strike), coverPenalty(strike)];
  return [aimBonus(strike), ...distanceAndCover, intoMelee(strike)];
}
