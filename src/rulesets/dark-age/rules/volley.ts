/** What one weapon group would do in an action: which of its weapons can be used, and at whom each rolls. */
import { countIn, withCount } from '../../../engine/counters.ts';
import { task } from '../../../engine/play/task.ts';
import type { Point } from '../../../geometry/point.ts';
import type { Placed, Play, Task, Violation } from '../game.ts';
import type { Weapon } from '../schemas/weapon.ts';
import { say } from '../sentences/say.ts';
import { sweepArc } from './arc.ts';
import { makeAttack, reachViolations } from './attack-roll.ts';
import { type Attack, strikeOf } from './strike.ts';
import { hasModes, inMode, isArc, isMelee } from './weapon.ts';

/** An attack that a model means to make, with whatever weapon. */
export interface Intent {
  /** Where it will stand when it attacks. */
  attacker: Placed;
  /** The mark of each roll; past the end, the last stands. With none, only the weapons themselves are judged. */
  marks: readonly (string | Point)[];
  /** Stands in for the target on the board. */
  target?: Placed;
  aimed?: boolean;
  charging?: boolean;
  /** A charge that ends short of contact makes only one roll, or one sweep. */
  once?: boolean;
}

export interface Volley {
  /** The group's first weapon, which names it. */
  name: Weapon;
  mode?: string;
  used: Weapon[];
  skipped: { weapon: Weapon; violations: Violation[] }[];
  tasks: Task[];
}

/** What stops a weapon whatever its target. */
function weaponViolations({ attacker, charging }: Intent, weapon: Weapon): Violation[] {
  const violations: Violation[] = [];
  const uses = countIn(attacker.state.used, weapon.id);
  if (weapon.rf !== undefined && uses >= weapon.rf) {
    violations.push({
      rule: 'rate-of-fire',
      phrase: say.rateOfFireSpent(weapon, weapon.rf),
      measured: uses,
      limit: weapon.rf,
    });
  }
  if (charging && !isMelee(weapon)) violations.push({ rule: 'charge', phrase: say.chargesWithRanged(weapon) });
  return violations;
}

function useOf(play: Play, intent: Intent, weapon: Weapon, rollsBefore: number) {
  const { attacker, target, marks, aimed, charging, once } = intent;
  const violations = weaponViolations(intent, weapon);
  const [first] = marks;
  if (first === undefined || (charging && !isMelee(weapon))) return { violations, tasks: [] };

  const attackAt = (at: Attack['at']): Attack => ({ attacker: attacker.id, weapon, at, aimed, charging });
  const rolls = Array.from(
    { length: once ? 1 : (weapon.attacks ?? 1) },
    (_, roll) => marks[rollsBefore + roll] ?? marks.at(-1) ?? first,
  );
  for (const at of new Set(isArc(weapon) ? marks : rolls)) {
    violations.push(...reachViolations(strikeOf(play, attackAt(at), { attacker, target })));
  }
  const targets = marks.filter((mark) => typeof mark === 'string');
  const taskAt = (at: Attack['at']) =>
    isArc(weapon) ? task(sweepArc, { attack: attackAt(first), targets }) : task(makeAttack, attackAt(at));
  return { violations, tasks: rolls.map(taskAt) };
}

/** A weapon with modes needs one. What would stop it in every mode is reported too. */
function modeViolations(play: Play, intent: Intent, weapon: Weapon): Violation[] {
  const modes = (weapon.modes ?? []).map(({ id }) => id);
  const inEach = modes.map((id) => useOf(play, intent, inMode(weapon, id) ?? weapon, 0).violations);
  const inAll = (inEach[0] ?? []).filter(({ rule }) =>
    inEach.every((faults) => faults.some((fault) => fault.rule === rule)),
  );
  return [{ rule: 'select-fire', phrase: say.needsMode(weapon, modes) }, ...inAll];
}

/** Every weapon of the group attacks in listed order, each `attacks` times. Those that cannot be used now are skipped. */
export function volleyOf(play: Play, intent: Intent, group: readonly [Weapon, ...Weapon[]], mode?: string): Volley {
  const volley: Volley = {
    name: group[0],
    mode: group.some(hasModes) ? mode : undefined,
    used: [],
    skipped: [],
    tasks: [],
  };
  for (const listed of group) {
    if (intent.once && volley.used.length > 0) break;
    const weapon = inMode(listed, mode);
    const use = weapon
      ? useOf(play, intent, weapon, volley.tasks.length)
      : { violations: modeViolations(play, intent, listed), tasks: [] };
    if (!weapon || use.violations.length > 0) {
      volley.skipped.push({ weapon: weapon ?? listed, violations: use.violations });
      continue;
    }
    volley.used.push(weapon);
    volley.tasks.push(...use.tasks);
  }
  return volley;
}

/** Counts one use of each weapon, and gives the volley's attacks. */
export function loose(play: Play, attacker: Placed, { used, skipped, tasks, mode }: Volley): Task[] {
  if (mode !== undefined) play.note('select-fire', say.usesMode(attacker, mode), attacker);
  if (used.length > 1) play.note('weapon-groups', say.attacksWithGroup(attacker, used), attacker);
  for (const {
    weapon,
    violations: [why],
  } of skipped)
    if (why) play.note('weapon-groups', say.skipsWeapon(weapon, why.phrase), attacker);
  for (const { id } of used) {
    const { used: counts } = play.table.model(attacker.id).state;
    play.table.update(attacker.id, { used: withCount(counts, id, countIn(counts, id) + 1) });
    play.involve(attacker.id, id);
  }
  return tasks;
}
