import { beforeRoll } from '../../../engine/attacking/attacks.ts';
import { logRange, logWaivers } from '../../../engine/attacking/line-of-fire.ts';
import { barsToAttack } from '../../../engine/attacking/targeting.ts';
import { distanceBetween } from '../../../geometry/point.ts';
import type { Play, Violation } from '../game.ts';
import { meleeViolations } from '../melee/melee.ts';
import { rollAtModel } from '../rolls/roll-at-model.ts';
import { shootingViolations } from '../shooting/shooting.ts';
import { strikeArea } from '../templates/area.ts';
import { fireBlast } from '../templates/blast.ts';
import { fireSpray } from '../templates/spray.ts';
import { isBlast, isMelee, isSpray, rangeOfWeapon } from '../weapons/weapon.ts';
import { type Attack, bothRemain, type LiveAttack, liveAttack } from './attack.ts';
import { say } from './sentences.ts';

/** Why the weapon cannot reach this mark from where the attacker stands. */
export function reachViolations(live: LiveAttack): Violation[] {
  const { target, weapon } = live;
  if (!target && (!isBlast(weapon) || isMelee(weapon))) return [{ rule: 'blast', phrase: say.needsAModel(weapon) }];
  return isMelee(weapon) ? meleeViolations(live) : shootingViolations(live);
}

export const barsToTargeting = ({
  play,
  attacker,
  target,
}: Pick<LiveAttack, 'play' | 'attacker' | 'target'>): Violation[] =>
  target
    ? play.abilities.bars('be-targeted', { subject: target.id, attacker: attacker.id, action: play.action.type })
    : [];

/** An attack is lost if what came before it left the target dead, shielded or out of reach, or the attacker unable to attack. */
export function isLost(live: LiveAttack): boolean {
  const { play, attacker } = live;
  if (!bothRemain(live)) return true;
  const [fault] = [...barsToAttack(play, attacker), ...barsToTargeting(live), ...reachViolations(live)];
  if (fault)
    play.logFinding({ type: 'note', rule: fault.rule, phrase: say.notRolled(fault.phrase), model: attacker.id });
  return fault !== undefined;
}

/** The attack as abilities leave it just before the roll, unless they cancel it. */
function aboutToRoll(play: Play, attack: Attack): Attack | undefined {
  const target = typeof attack.at === 'string' ? attack.at : undefined;
  const aimed = beforeRoll(play, { attack, target });
  return aimed && (aimed.attack === attack ? attack : { ...aimed.attack, at: aimed.target ?? attack.at });
}

/** One more roll at a model, whose reach has been judged. */
export function attackAgain(play: Play, declared: Attack): void {
  const attack = bothRemain(liveAttack(play, declared)) && aboutToRoll(play, declared);
  if (attack) rollAtModel(play, attack);
}

/** A charger that has been moved out of reach misses, but can still malfunction. Returns whether it did either. */
function missesInVain(live: LiveAttack): boolean {
  const { play, attack, attacker, chargedTo } = live;
  const isVain =
    chargedTo !== undefined && distanceBetween(chargedTo, attacker) > 0 && reachViolations(live).length > 0;
  if (isVain) rollAtModel(play, { ...attack, isVain });
  return isVain;
}

/** One of an action's attacks. */
export function makeAttack(play: Play, declared: Attack): void {
  const before = liveAttack(play, declared);
  if (missesInVain(before) || isLost(before)) return;
  const radius = play.abilities.value('area', before.scene, 0);
  if (radius > 0) {
    strikeArea(before, play.abilities.loggedValue('area', before.scene, 0), attackAgain);
    return;
  }
  const attack = aboutToRoll(play, declared);
  if (!attack) return;
  const live = liveAttack(play, attack);
  const { weapon, scene } = live;
  if (!bothRemain(live) || missesInVain(live)) return;
  logRange(play, live);
  logWaivers(play, live, scene, !isMelee(weapon));
  if (!isMelee(weapon)) play.abilities.loggedValue('rn', scene, rangeOfWeapon(weapon));
  if (isBlast(weapon)) fireBlast(live);
  else if (isSpray(weapon)) fireSpray(live);
  else rollAtModel(play, attack);
}
