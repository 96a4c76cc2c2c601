import { logRange } from '../../../engine/line-of-fire.ts';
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
  else if (outcome !== 'miss') resolveHit(play, { ...attack, at: strike.target.id, critical: outcome === 'critical' });
}

/** One of an action's attacks. It is not made if an earlier one has left its target dead or out of reach. */
export function makeAttack(play: Play, attack: Attack): void {
  const strike = strikeOf(play, attack);
  const { attacker, mark, weapon } = strike;
  if (!bothRemain(strike)) return;
  const [fault] = reachViolations(strike);
  if (fault) {
    play.logFinding({ type: 'note', rule: fault.rule, phrase: say.notRolled(fault.phrase), model: attacker.id });
    return;
  }
  logRange(play, strike);
  const exception = contactShotRule(strike);
  if (exception) play.logFinding({ type: 'note', rule: exception, phrase: say.shootsInContact(attacker, mark) });
  if (isBlast(weapon)) fireBlast(strike);
  else if (isSpray(weapon)) fireSpray(strike);
  else rollAtModel(play, attack);
}
