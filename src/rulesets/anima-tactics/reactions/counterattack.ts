/** A counterattack is a dodge that, if the attack does no harm, lets the defender attack in return. */
import type { Attack, Reaction } from '../attacks/attack-roll.ts';
import type { Placed, Play, Violation } from '../game.ts';
import { say } from './sentences.ts';

export const COUNTERATTACK_AP = 3;
export const RETURN_BLOW_PENALTY = -2;

/** Melee only. A free one cannot answer another, so that every chain runs out of AP. */
export function counterattackViolations(defender: Placed, { manner, inArea }: Attack, ap: number): Violation[] {
  const rule = 'counterattack';
  if (inArea || manner === 'shot') return [{ rule, phrase: say.cannotCounter(defender, inArea ? 'area' : 'shot') }];
  return manner === rule && ap === 0 ? [{ rule, phrase: say.freeCounterChain(defender) }] : [];
}

/** The attack that a counterattack has earned, at no further cost. `didHarm` is judged before Armor. */
export function returnBlow(
  play: Play,
  defender: Placed,
  { kind, boost }: Reaction,
  didHarm: boolean,
): Attack | undefined {
  if (kind !== 'counterattack') return undefined;
  if (didHarm) {
    play.note('counterattack', say.losesCounterattack(defender), defender);
    return undefined;
  }
  return { attacker: defender.id, manner: 'counterattack', ...(boost && { boosts: [boost], isRangedSpecial: false }) };
}

export function choosesToStrikeBack(play: Play, defender: Placed, attacker: Placed): boolean {
  const { id } = play.choose({
    kind: 'strike',
    rule: 'counterattack',
    model: defender,
    phrase: say.askStrike(defender, attacker),
    options: [
      { id: 'strike', phrase: say.strikeBack(RETURN_BLOW_PENALTY) },
      { id: 'decline', phrase: say.decline() },
    ],
  });
  play.note('counterattack', say.strikesBack(defender, attacker, id === 'strike'), defender);
  return id === 'strike';
}
