import { happenToBoth } from '../../../engine/attacking/attacks.ts';
import { sumOf } from '../../../engine/play/record.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import type { LiveAttack } from '../attacks/attack.ts';
import { isBlast, isSpray } from '../weapons/weapon.ts';
import { D20, malOf, noteNaturalFaces, rollD20, succeeds } from './d20.ts';
import { foregoneOutcome } from './foregone.ts';
import { toHitModifiers } from './modifiers.ts';
import { say } from './sentences.ts';

export type AttackOutcome = 'critical' | 'hit' | 'miss' | 'malfunction';

/** The highest die that makes a hit critical, and the ability that says so. A template attack is never critical. */
function criticalRange(live: LiveAttack) {
  if (isBlast(live.weapon) || isSpray(live.weapon) || live.isOfArea) return { upTo: 0 };
  const changes = live.play.abilities.changes('critical', live.scene, 1);
  return { upTo: 1 + sumOf(changes), by: changes.at(-1) };
}

/** A weapon without PW wounds nobody, so for it the option decides nothing. */
function isCriticalPlayed({ play: { house }, weapon }: LiveAttack): boolean {
  return (weapon.pw === undefined ? house.peek('criticalHit') : house.apply('criticalHit')) === 'no-save';
}

function rolledOutcome(live: LiveAttack, malOfWeapon: () => number | undefined): AttackOutcome {
  const { play, scene, attacker, target, mark, weapon } = live;
  const modifiers = toHitModifiers(live);
  const targetNumber = sumOf(modifiers);
  const mal = malOfWeapon();
  const critical = criticalRange(live);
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
  const request = withFields(roll, { phrase: say.mustRoll(attacker, aim, targetNumber, mal ?? 0) });
  const { face, outcome: rolled } = rollD20(play, scene, request, read, mal);
  const outcome = rolled === 'critical' && !isCriticalPlayed(live) ? 'hit' : rolled;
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
  if (outcome !== 'malfunction') noteNaturalFaces(play, [face], targetNumber);
  if (outcome === 'critical' && face > 1 && critical.by) {
    const { rule, ability, phrase: title } = critical.by;
    play.log({ type: 'note', rule, ...(ability && { ability }), phrase: say.criticalBy(critical.upTo, title) });
  }
  return outcome;
}

export function rollToHit(live: LiveAttack): AttackOutcome {
  const { play, scene, attacker, target, weapon, isLaterRoll } = live;
  const malOfWeapon = () =>
    isLaterRoll || weapon.mal === undefined || play.abilities.waives('malfunction', scene)
      ? undefined
      : malOf(play, scene, weapon.mal);
  if (target) play.involve(target.id);
  const outcome = foregoneOutcome(live, malOfWeapon) ?? rolledOutcome(live, malOfWeapon);
  play.attempt(attacker, outcome, 'hit');
  if (outcome === 'miss' && target)
    happenToBoth(play, ['misses', 'is-missed'], { attack: live.attack, target: target.id });
  if (outcome === 'malfunction') play.abilities.happen('backfires', scene);
  return outcome;
}
