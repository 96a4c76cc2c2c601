import type { AbilityForm, Held as AnyHeld } from '../../../engine/abilities.ts';
import type { Route } from '../../../engine/table/route.ts';
import type { Point } from '../../../geometry/point.ts';
import type { Placed, Play, RuleId } from '../game.ts';
import type { Landed } from '../rules/hit.ts';
import type { Bonus, Strike } from '../rules/strike.ts';

export type Held = AnyHeld<Ability>;
type Change = Pick<Bonus, 'as' | 'pw'>;

/**
 * An ability, or a condition that a counter stands for, as what it does at each named moment.
 * The moments are listed in the order in which they come. Within one, abilities act in the order of their lists.
 */
export interface Ability extends AbilityForm {
  readonly rule: RuleId;

  // While the bearer attacks
  /** It may shoot a model in contact, though engaged. */
  shootsInContact?: true;
  /** Before the roll to hit, and again for PW before the save. `core` is what the core rules give. */
  bonus?(strike: Strike, held: Held, core: readonly Bonus[]): Change | undefined;
  /** A hit with a die at or under its number is critical. */
  widensCritical?: true;
  /** An ability of the target that does not work against it. */
  defeats?: RuleId;
  /** After the weapon's `onHit` effects, before its test and the save. */
  onHit?(hit: Landed, held: Held): void;
  /** What a failed save or a critical hit costs, in place of 1 HP. */
  woundCost?(hit: Landed, held: Held): number | undefined;
  /** It can push the target, and so bring it into contact with others. */
  pushes?: true;
  /** After the save and the weapon's `onWound` effects, even if the target is dead. */
  afterSave?(hit: Landed, held: Held): void;

  // While the bearer is attacked
  whenAttacked?: Change;
  /** Before anything follows from a hit. True discards the hit. */
  deflects?(hit: Landed): boolean;
  /** Whether it stays on the table at 0 HP. `before` is the bearer before the blow. */
  clingsOn?(play: Play, before: Placed): boolean;
  /** After the `onWound` effects of a hit that cost it HP and before `afterSave`, even if it is dead. */
  afterWounded?(hit: Landed): void;
  onHealed?(play: Play, before: Placed): void;

  // At any time
  /** Counters that it never gains; `panic` is one. */
  immuneTo?: readonly string[];
  /** What it cannot do. */
  bars?: readonly ('move' | 'attack')[];
  ignoresRough?: true;
  crossesImpassable?: true;
  standsFree?: true;
  /** Counters that it has whenever it is on the table at 0 HP. */
  atNoHealth?: Readonly<Record<string, number>>;

  // When models move
  /** It and an enemy have just come into contact, whichever moved. */
  onEngaged?(play: Play, bearer: Placed, enemy: Placed): void;
  /** How far along an enemy's route its `onEnemyMove` comes, if not at the end. */
  intercepts?(play: Play, bearer: Placed, enemy: Placed, route: Route): number | undefined;
  onEnemyMove?(play: Play, bearer: Placed, enemy: Placed, from: Point): void;

  // In the turn sequence
  /** After its AP are restored. */
  onRoundStart?(play: Play, bearer: Placed, held: Held): void;
  /** Before its first action is judged, so this may neither roll nor ask. */
  onActivation?(play: Play, bearer: Placed, held: Held): void;
  onSpend?(play: Play, bearer: Placed, ap: number): void;
  onActivationEnd?(play: Play, bearer: Placed, held: Held): void;
  onRoundEnd?(play: Play, bearer: Placed, held: Held): void;
}
