import { beforeRoll } from '../../../engine/attacking/attacks.ts';
import { logRange, logWaivers } from '../../../engine/attacking/line-of-fire.ts';
import type { Model, Play, Violation } from '../game.ts';
import { say } from '../sentences/say.ts';
import { fireBlast } from './blast.ts';
import { meleeViolations } from './melee.ts';
import { rollAtModel } from './roll-at-model.ts';
import { shootingViolations } from './shooting.ts';
import { fireSpray } from './spray.ts';
import { type Attack, bothRemain, type Strike, strikeOf } from './strike.ts';
import { isBlast, isMelee, isSpray, rangeOfWeapon } from './weapon.ts';

export const barsToAttack = (play: Play, { id }: Model, target?: string): Violation[] =>
  play.abilities.bars('attack', { subject: id, target, action: play.action.type });

/** Why the weapon cannot reach this mark from where the attacker stands. */
export function reachViolations(strike: Strike): Violation[] {
  const { target, weapon } = strike;
  if (!target && (!isBlast(weapon) || isMelee(weapon))) return [{ rule: 'blast', phrase: say.needsAModel(weapon) }];
  return isMelee(weapon) ? meleeViolations(strike) : shootingViolations(strike);
}

/** An attack is lost if what came before it left the target dead or out of reach, or the attacker unable to attack. */
export function isLost(strike: Strike): boolean {
  const { play, attacker } = strike;
  if (!bothRemain(strike)) return true;
  const [fault] = [...barsToAttack(play, attacker), ...reachViolations(strike)];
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
  const attack = bothRemain(strikeOf(play, declared)) && aboutToRoll(play, declared);
  if (attack) rollAtModel(play, attack);
}

/** One of an action's attacks. */
export function makeAttack(play: Play, declared: Attack): void {
  const attack = !isLost(strikeOf(play, declared)) && aboutToRoll(play, declared);
  if (!attack) return;
  const strike = strikeOf(play, attack);
  const { weapon, scene } = strike;
  if (!bothRemain(strike)) return;
  logRange(play, strike);
  logWaivers(play, strike, scene, !isMelee(weapon));
  if (!isMelee(weapon)) play.abilities.settle('rn', scene, rangeOfWeapon(weapon));
  if (isBlast(weapon)) fireBlast(strike);
  else if (isSpray(weapon)) fireSpray(strike);
  else rollAtModel(play, attack);
}
