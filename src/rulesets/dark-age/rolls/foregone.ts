/** An attack that hits or misses whatever the die shows. That is rolled only if the weapon could malfunction. */
import { cite } from '../../../engine/abilities/reading/ability.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import type { LiveAttack } from '../attacks/attack.ts';
import type { DarkAge } from '../game.ts';
import { D20, rollD20 } from './d20.ts';
import { say } from './sentences.ts';

/** Nothing, if the die decides. */
export function foregoneOutcome(
  live: LiveAttack,
  malOfWeapon: () => number | undefined,
): 'hit' | 'miss' | 'malfunction' | undefined {
  const { play, scene, attacker, mark, weapon, isVain } = live;
  const waiver = isVain ? undefined : play.abilities.waiver('to-hit', scene);
  if (!waiver && !isVain) return undefined;
  const certain = waiver ? 'hit' : 'miss';
  play.log({
    type: 'note',
    ...(waiver ? cite<DarkAge>(waiver) : { rule: 'to-hit' }),
    phrase: waiver ? say.cannotMiss(weapon, mark, waiver.title) : say.cannotHit(weapon, mark),
    model: attacker.id,
  });
  const mal = malOfWeapon();
  if (mal === undefined) return certain;
  const roll = { purpose: 'to-hit', rule: 'malfunction', die: D20, model: attacker.id, side: attacker.side } as const;
  const request = withFields(roll, { phrase: say.mustRollForMalfunction(attacker, weapon, mal) });
  const { face, outcome } = rollD20(play, scene, request, () => certain, mal);
  const phrase = say.rollsForMalfunction(attacker, weapon, face, outcome === 'malfunction');
  play.log({ type: 'roll', ...roll, phrase, weapon: weapon.id, faces: [face], outcome });
  return outcome;
}
