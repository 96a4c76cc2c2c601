import { happenToBoth } from '../../../engine/attacking/attacks.ts';
import { extended } from '../../../engine/play/extended.ts';
import { sumOf } from '../../../engine/play/record.ts';
import { say } from '../sentences/say.ts';
import { toHitModifiers } from './bonuses.ts';
import type { Strike } from './strike.ts';
import { D20, malOf, noteNaturalFaces, rollD20, succeeds } from './test.ts';
import { isBlast, isSpray } from './weapon.ts';

export type AttackOutcome = 'critical' | 'hit' | 'miss' | 'malfunction';

/** The highest die that makes a hit critical, and the ability that says so. A template attack is never critical. */
function criticalRange(strike: Strike) {
  if (isBlast(strike.weapon) || isSpray(strike.weapon)) return { upTo: 0 };
  const changes = strike.play.abilities.changes('critical', strike.scene, 1);
  return { upTo: 1 + sumOf(changes), by: changes.at(-1) };
}

/** A weapon without PW wounds nobody, so for it the option decides nothing. */
function isCriticalPlayed({ play: { house }, weapon }: Strike): boolean {
  return (weapon.pw === undefined ? house.peek('criticalHit') : house.apply('criticalHit')) === 'no-save';
}

export function rollToHit(strike: Strike): AttackOutcome {
  const { play, scene, attacker, target, mark, weapon } = strike;
  const modifiers = toHitModifiers(strike);
  const targetNumber = sumOf(modifiers);
  const mal = strike.stray || weapon.mal === undefined ? undefined : malOf(play, scene, weapon.mal);
  const critical = criticalRange(strike);
  const read = (face: number): AttackOutcome => {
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
  const request = extended(roll, { phrase: say.mustRoll(attacker, aim, targetNumber, mal ?? 0) });
  const { face, outcome: rolled } = rollD20(play, scene, request, read, mal);
  const outcome = rolled === 'critical' && !isCriticalPlayed(strike) ? 'hit' : rolled;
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
  if (outcome === 'critical' && face > 1 && critical.by) {
    const { rule, ability, phrase: title } = critical.by;
    play.log({ type: 'note', rule, ...(ability && { ability }), phrase: say.criticalBy(critical.upTo, title) });
  }
  if (outcome === 'miss' && target)
    happenToBoth(play, ['misses', 'is-missed'], { attack: strike.attack, target: target.id });
  if (outcome === 'malfunction') play.abilities.happen('backfires', scene);
  return outcome;
}
