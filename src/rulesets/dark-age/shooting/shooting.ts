import { engagedViolations, rangeOf, unseenViolations } from '../../../engine/attacking/line-of-fire.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import { type Bonus, type LiveAttack, rangeLimitOf } from '../attacks/attack.ts';
import { say as sayOfAttacks } from '../attacks/sentences.ts';
import type { Violation } from '../game.ts';
import { isMelee, isSpray } from '../weapons/weapon.ts';
import { coverPenalty } from './cover.ts';
import { say } from './sentences.ts';

const RANGE_BAND = 4;
const AIM = 2;
const INTO_MELEE = 2;

/** A shot cannot be made while engaged, beyond its range, or without sight. */
export function shootingViolations(live: LiveAttack): Violation[] {
  const { play, scene, mark, weapon } = live;
  const [measured, limit] = [rangeOf(live), rangeLimitOf(live)];
  const violations: Violation[] = engagedViolations(play, live, scene, say.shootsEngaged);
  if (measured > limit)
    violations.push({
      rule: 'ranged',
      phrase: sayOfAttacks.outOfRange(mark, measured, weapon, limit),
      measured,
      limit,
    });
  if (live.aimed) violations.push(...play.abilities.bars('aim', scene));
  return [...violations, ...unseenViolations(play, live, scene)];
}

/** -1 AS for each 4" of distance. */
function rangePenalty(live: LiveAttack): Bonus | undefined {
  const distance = rangeOf(live);
  const bands = live.play.house.weigh('rangeBands', (reading) =>
    reading === 'full' ? Math.floor(distance / RANGE_BAND) : Math.max(0, Math.ceil(distance / RANGE_BAND) - 1),
  );
  return bands > 0 ? { rule: 'range-penalty', as: -bands, phrase: common.range(distance) } : undefined;
}

/** +2 AS on every ranged attack of an aimed action. */
function aimBonus({ aimed, isLaterRoll }: LiveAttack): Bonus | undefined {
  return aimed && !isLaterRoll ? { rule: 'aim', as: AIM, phrase: say.aiming() } : undefined;
}

/** -2 AS for each friend of the shooter in contact with the target. */
function intoMelee({ play, scene, attacker, target }: LiveAttack): Bonus | undefined {
  const friends = target ? play.table.friendsTouching(attacker, target) : [];
  if (friends.length === 0) return undefined;
  const penalty = play.abilities.loggedValue('meleePenalty', scene, INTO_MELEE * friends.length);
  return { rule: 'shooting-into-melee', as: -penalty, phrase: common.friendsOnTarget(friends) };
}

/** Sprays and streams take no penalty for range or cover. */
export function shootingBonuses(live: LiveAttack): (Bonus | undefined)[] {
  if (isMelee(live.weapon)) return [];
  const distanceAndCover = isSpray(live.weapon) ? [] : [rangePenalty(live), coverPenalty(live)];
  return [aimBonus(live), ...distanceAndCover, intoMelee(live)];
}
