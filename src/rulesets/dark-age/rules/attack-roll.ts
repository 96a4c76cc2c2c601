import { extended } from '../../../engine/extended.ts';
import { logRange } from '../../../engine/line-of-fire.ts';
import { barsTo } from '../abilities/held.ts';
import type { Play, Violation } from '../game.ts';
import { say } from '../sentences/say.ts';
import { fireBlast } from './blast.ts';
import { backfire, resolveHit } from './hit.ts';
import { meleeViolations } from './melee.ts';
import { contactShotRule, shootingViolations } from './shooting.ts';
import { fireSpray } from './spray.ts';
import { type Attack, bothRemain, type Strike, strikeOf } from './strike.ts';
import { rollToHit } from './to-hit.ts';
import { isBlast, isMelee, isSpray } from './weapon.ts';

/** Why the weapon cannot reach this mark from where the attacker stands. */
export function reachViolations(strike: Strike): Violation[] {
  const { target, weapon } = strike;
  if (!target && (!isBlast(weapon) || isMelee(weapon))) return [{ rule: 'blast', phrase: say.needsAModel(weapon) }];
  return isMelee(weapon) ? meleeViolations(strike) : shootingViolations(strike);
}

/** One roll at one model, resolved in full. */
export function rollAtModel(play: Play, attack: Attack): void {
  const strike = strikeOf(play, attack);
  if (!strike.target || !bothRemain(strike)) return;
  const outcome = rollToHit(strike);
  if (outcome === 'malfunction') backfire(play, attack);
  else if (outcome !== 'miss')
    resolveHit(play, extended(attack, { at: strike.target.id, critical: outcome === 'critical' }));
}

/** An attack is lost if what came before it left the target dead or out of reach, or the attacker unable to attack. */
export function isLost(strike: Strike): boolean {
  const { play, attacker } = strike;
  if (!bothRemain(strike)) return true;
  const [fault] = [...barsTo('attack', attacker), ...reachViolations(strike)];
  if (fault)
    play.logFinding({ type: 'note', rule: fault.rule, phrase: say.notRolled(fault.phrase), model: attacker.id });
  return fault !== undefined;
}

/** One of an action's attacks. */
export function makeAttack(play: Play, attack: Attack): void {
  const strike = strikeOf(play, attack);
  const { attacker, mark, weapon } = strike;
  if (isLost(strike)) return;
  logRange(play, strike);
  const exception = contactShotRule(strike);
  if (exception) play.logFinding({ type: 'note', rule: exception, phrase: say.shootsInContact(attacker, mark) });
  if (isBlast(weapon)) fireBlast(strike);
  else if (isSpray(weapon)) fireSpray(strike);
  else rollAtModel(play, attack);
}
