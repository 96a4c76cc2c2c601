import { extended } from '../../../engine/extended.ts';
import type { LineOfFire } from '../../../engine/line-of-fire.ts';
import type { Phrase } from '../../../engine/phrase.ts';
import { type Spot, spotAt } from '../../../engine/table/measuring.ts';
import type { Point } from '../../../geometry/point.ts';
import type { DarkAge, Placed, Play, RuleId } from '../game.ts';
import type { Weapon } from '../schemas/weapon.ts';

/** One attack roll, or one hit, as plain data for a task. */
export interface Attack {
  attacker: string;
  weapon: Weapon;
  /** A model's id, or a point. */
  at: string | Point;
  aimed?: boolean;
  charging?: boolean;
  /** How many enemies the arc has swept before this one. */
  swept?: number;
  /** A later roll of a spray: it has no aim and never malfunctions. */
  stray?: boolean;
  /** A hit from a malfunction: it has no bonuses. */
  backfire?: boolean;
  /** The ability that granted this attack, which grants no further one. */
  grantedBy?: RuleId;
}

/** An attack as the board stands at this moment. */
export interface Strike extends LineOfFire<DarkAge>, Omit<Attack, 'attacker'> {
  play: Play;
  attack: Attack;
  /** Absent when the mark is a point. */
  target?: Placed;
}

export interface Bonus {
  rule: RuleId;
  as?: number;
  pw?: number;
  phrase: Phrase;
}

/** What the players measured holds only between the actor and the action's own target. */
function measuredFor({ action }: Play, { attacker, at }: Attack) {
  if (action.type !== 'attack' || action.actor !== attacker) return undefined;
  return at === (action.target ?? action.point) ? action.measured : undefined;
}

/**
 * `attacker` and `mark` can stand in for those on the board, to judge an attack from somewhere else.
 * A model removed in mid-action is taken where it fell, since a blast outlives its shooter.
 */
export function strikeOf(play: Play, attack: Attack, stand: { attacker?: Placed; target?: Placed } = {}): Strike {
  const { at } = attack;
  const attacker = stand.attacker ?? (play.table.model(attack.attacker) as Placed);
  const target = typeof at === 'string' ? (stand.target ?? (play.table.model(at) as Placed)) : undefined;
  const mark: Spot = target ?? spotAt(at as Point);
  return extended(attack, { play, attack, attacker, target, mark, measured: measuredFor(play, attack) });
}

/** Rolls left for a removed target, or by a removed attacker, are not made. */
export const bothRemain = ({ attacker, target }: Strike): boolean => !attacker.state.removed && !target?.state.removed;
