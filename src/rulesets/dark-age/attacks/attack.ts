import type { Scene } from '../../../engine/abilities/running/scene.ts';
import { sceneOf } from '../../../engine/attacking/attacks.ts';
import type { LineOfFire } from '../../../engine/attacking/line-of-fire.ts';
import type { Attack as AnyAttack } from '../../../engine/game.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import type { Phrase } from '../../../engine/sentences/phrase.ts';
import { type Spot, spotAt } from '../../../engine/table/measuring.ts';
import { isPlaced } from '../../../engine/table/table.ts';
import type { Point } from '../../../geometry/point.ts';
import type { DarkAge, Placed, Play, RuleId } from '../game.ts';
import type { Weapon } from '../schemas/weapon.ts';
import { rangeOfWeapon } from '../weapons/weapon.ts';

/** One attack roll, or one hit, as plain data for a task. */
export interface Attack extends AnyAttack {
  weapon: Weapon;
  /** A model's id, or a point. */
  at: string | Point;
  aimed?: boolean;
  /** How many enemies the arc has swept before this one. */
  swept?: number;
  /** A roll at a model under the template that an ability gives the attack. */
  isOfArea?: boolean;
  /** Where its charge ended, if an ability could move the charger from there. */
  chargedTo?: Point;
  /** The charger was moved out of reach. */
  isVain?: boolean;
  /** Its hit waits until all the rolls of its volley are made. */
  isHeldBack?: boolean;
  /** Known then: the models hit, and whether every roll hit the same one. */
  struck?: readonly string[];
  allHit?: boolean;
  /** A later roll of a template: it has no aim and never malfunctions. */
  isLaterRoll?: boolean;
  /** A hit from a malfunction: it has no bonuses. */
  backfire?: boolean;
  /** A further hit from the same attack: it has no gang-up. */
  isRepeat?: boolean;
  /** Known once the save is done. A critical hit counts as a failed save. */
  wounded?: boolean;
}

/** An attack as the board stands at this moment. */
export interface LiveAttack extends LineOfFire<DarkAge>, Omit<Attack, 'attacker'> {
  play: Play;
  attack: Attack;
  /** As the attacker's abilities see it. */
  scene: Scene<DarkAge>;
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
export function liveAttack(play: Play, attack: Attack, stand: { attacker?: Placed; target?: Placed } = {}): LiveAttack {
  const { at } = attack;
  const attacker = stand.attacker ?? (play.table.model(attack.attacker) as Placed);
  const target = typeof at === 'string' ? (stand.target ?? (play.table.model(at) as Placed)) : undefined;
  const mark: Spot = target ?? spotAt(at as Point);
  const scene = sceneOf<DarkAge>({ attack, target: target?.id });
  return withFields(attack, { play, attack, scene, attacker, target, mark, measured: measuredFor(play, attack) });
}

/** Rolls left for a removed target, or by a removed attacker, are not made. */
export const bothRemain = ({ attacker, target }: LiveAttack): boolean =>
  isPlaced(attacker) && (!target || isPlaced(target));

/** The weapon's range, as abilities make it. */
export const rangeLimitOf = ({ play, scene, weapon }: LiveAttack): number =>
  play.abilities.value('rn', scene, rangeOfWeapon(weapon));
