import { extended } from '../../../engine/extended.ts';
import { sumOf } from '../../../engine/record.ts';
import { attackAbilities } from '../abilities/held.ts';
import { say } from '../sentences/say.ts';
import { toHitModifiers } from './bonuses.ts';
import type { Strike } from './strike.ts';
import { D20, malfunctions, noteNaturalFaces, succeeds } from './test.ts';
import { isBlast, isSpray } from './weapon.ts';

export type AttackOutcome = 'critical' | 'hit' | 'miss' | 'malfunction';

/** The highest die that makes a hit critical, and the rule that says so. A template attack is never critical. */
function criticalRange(strike: Strike) {
  if (isBlast(strike.weapon) || isSpray(strike.weapon)) return { upTo: 0 };
  const widened = attackAbilities(strike).find(({ ability }) => ability.widensCritical);
  return { upTo: Math.max(1, widened?.x ?? 1), rule: widened?.ability.rule };
}

/** A weapon without PW wounds nobody, so for it the option decides nothing. */
function isCriticalPlayed({ play: { house }, weapon }: Strike): boolean {
  return (weapon.pw === undefined ? house.peek('criticalHit') : house.apply('criticalHit')) === 'no-save';
}

export function rollToHit(strike: Strike): AttackOutcome {
  const { play, attacker, target, mark, weapon } = strike;
  const modifiers = toHitModifiers(strike);
  const targetNumber = sumOf(modifiers);
  const mal = strike.stray ? undefined : weapon.mal;
  const critical = criticalRange(strike);
  const classOf = (face: number): AttackOutcome => {
    if (malfunctions(face, mal)) return 'malfunction';
    if (!succeeds(face, targetNumber)) return 'miss';
    return face <= critical.upTo ? 'critical' : 'hit';
  };

  const aim = say.toHit(mark, weapon);
  const roll = {
    purpose: 'to-hit',
    rule: 'to-hit',
    die: D20,
    model: attacker.id,
    side: attacker.side,
    modifiers,
    targetNumber,
  } as const;
  if (target) play.involve(target.id);
  const face = play.rollOne(extended(roll, { phrase: say.mustRoll(attacker, aim, targetNumber, mal ?? 0), classOf }));
  const outcome = classOf(face) === 'critical' && !isCriticalPlayed(strike) ? 'hit' : classOf(face);
  const phrase = say.rolls(attacker, [face], aim, targetNumber, outcome);
  play.log({
    type: 'roll',
    ...roll,
    phrase,
    ...(target && { target: target.id }),
    weapon: weapon.id,
    faces: [face],
    outcome,
  });
  play.attempt(attacker, outcome);
  if (outcome !== 'malfunction') noteNaturalFaces(play, [face], targetNumber);
  if (outcome === 'critical' && face > 1 && critical.rule) play.note(critical.rule, say.criticalUpTo(critical.upTo));
  return outcome;
}
