import { rangeOf, unseenViolations } from '../../../engine/attacking/line-of-fire.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import type { Placed, Violation } from '../game.ts';
import { say } from '../sentences/say.ts';
import type { Bonus, Strike } from './strike.ts';
import { hasReach, isMelee } from './weapon.ts';

export const REACH = 2;
const ARC_STEP = -2;

/** Melee needs contact. A reach weapon attacks within 2" instead, and needs sight. */
export function meleeViolations(strike: Strike): Violation[] {
  const { play, mark, weapon } = strike;
  const measured = rangeOf(strike);
  if (!hasReach(weapon)) {
    return measured === 0
      ? []
      : [{ rule: 'melee', phrase: say.notInContact(mark, measured, weapon), measured, limit: 0 }];
  }
  const tooFar: Violation = {
    rule: 'reach',
    phrase: say.outOfRange(mark, measured, weapon, REACH),
    measured,
    limit: REACH,
  };
  return [...(measured > REACH ? [tooFar] : []), ...unseenViolations(play, strike, strike.scene)];
}

/** A charge's attacks have +1 AS and +1 PW. */
export function chargeBonus({ play, scene, charging }: Strike): Bonus | undefined {
  return charging && !play.abilities.waives('charge-bonus', scene)
    ? { rule: 'charge', as: 1, pw: 1, phrase: say.charging() }
    : undefined;
}

const friendsBeside = ({ play, attacker, target, weapon, isRepeat }: Strike): Placed[] =>
  target && isMelee(weapon) && !isRepeat ? play.table.friendsTouching(attacker, target) : [];

export const gangingUp = (strike: Strike): Placed[] =>
  strike.play.abilities.waiver('gang-up', strike.scene) ? [] : friendsBeside(strike);

/** Each other friend touching the target adds 1 to AS and PW. */
export function gangUp(strike: Strike): Bonus | undefined {
  const friends = friendsBeside(strike);
  if (friends.length === 0 || strike.play.abilities.waives('gang-up', strike.scene)) return undefined;
  return { rule: 'gang-up', as: friends.length, pw: friends.length, phrase: common.friendsOnTarget(friends) };
}

/** Each enemy after the first in an arc is attacked at a further -2 PW. */
export function arcPenalty({ swept }: Strike): Bonus | undefined {
  return swept ? { rule: 'arc', pw: ARC_STEP * swept, phrase: say.sweptBefore(swept) } : undefined;
}
