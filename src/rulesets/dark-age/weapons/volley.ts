import { sceneOf } from '../../../engine/attacking/attacks.ts';
import { countIn } from '../../../engine/models/counters.ts';
import { sumOf } from '../../../engine/play/record.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import type { Point } from '../../../geometry/point.ts';
import { type Attack, liveAttack } from '../attacks/attack.ts';
import { reachViolations } from '../attacks/make-attack.ts';
import type { DarkAge, Placed, Play, Violation } from '../game.ts';
import { MOST_ATTACKS, type Weapon } from '../schemas/weapon.ts';
import { say } from './sentences.ts';
import { formsOf, type Group, hasModes, inMode, isArc, isMelee, modesOf } from './weapon.ts';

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
  /** For an attack that an ability gives, or is played with. */
  granted?: Pick<Attack, 'grantedBy' | 'boosts'>;
}

export interface Skipped {
  weapon: Weapon;
  violations: Violation[];
  /** It could be used, had a mode been named. */
  awaitsMode?: boolean;
}

/** One roll, or for an arc one sweep, which starts with these `targets`. */
export interface Roll {
  attack: Attack;
  targets?: string[];
}

export interface Volley {
  /** The group's first weapon, which names it. */
  name: Weapon;
  /** Set only if a weapon is used in it. */
  mode?: string;
  used: Weapon[];
  skipped: Skipped[];
  rolls: Roll[];
  /** The first attack of each weapon used. */
  firsts: Attack[];
}

export const sceneFor = (attack: Attack) =>
  sceneOf<DarkAge>({ attack, target: typeof attack.at === 'string' ? attack.at : undefined });

/** RF as abilities make it, and the rule that last changed it. One may set it for a weapon that has none. */
function rateOf(play: Play, attack: Attack) {
  const { rf } = attack.weapon;
  const changes = play.abilities.changes('rf', sceneFor(attack), rf ?? LIMITS.count);
  const { rule = 'rate-of-fire', ability } = changes.at(-1) ?? {};
  const limit = changes.length === 0 ? rf : Math.max(0, (rf ?? LIMITS.count) + sumOf(changes));
  return { limit, cited: { rule, ...(ability && { ability }) } };
}

/** What stops a weapon wherever its target stands. */
function weaponViolations(play: Play, { attacker, charging }: Intent, attack: Attack): Violation[] {
  const { weapon } = attack;
  const violations = play.abilities.bars('wield', sceneFor(attack));
  const [measured, { limit, cited }] = [countIn(attacker.state.used, weapon.id), rateOf(play, attack)];
  if (limit !== undefined && measured >= limit)
    violations.push({ ...cited, phrase: say.rateOfFireSpent(weapon, limit), measured, limit });
  if (charging && !isMelee(weapon)) violations.push({ rule: 'charge', phrase: say.chargesWithRanged(weapon) });
  return violations;
}

const rollsOf = (play: Play, attack: Attack): number =>
  Math.min(MOST_ATTACKS, play.abilities.value('attacks', sceneFor(attack), attack.weapon.attacks ?? 1));

function useOf(play: Play, intent: Intent, weapon: Weapon, rollsBefore: number) {
  const { attacker, target, marks, aimed, charging, once, granted } = intent;
  const mayBeMoved = charging && play.table.abilities.survey.hears('is-targeted');
  const extras = mayBeMoved ? { ...granted, chargedTo: { x: attacker.x, y: attacker.y } } : granted;
  const attackAt = (at: Attack['at']): Attack => ({ attacker: attacker.id, weapon, at, aimed, charging, ...extras });
  const [first] = marks;
  const violations = weaponViolations(play, intent, attackAt(first ?? { x: attacker.x, y: attacker.y }));
  if (first === undefined || (charging && !isMelee(weapon))) return { violations, rolls: [] };

  const rolls = new Array<Attack['at']>(once ? 1 : rollsOf(play, attackAt(first)))
    .fill(marks.at(-1) ?? first)
    .map((last, roll) => marks[rollsBefore + roll] ?? last);
  for (const at of new Set(isArc(weapon) ? marks : rolls)) {
    violations.push(...reachViolations(liveAttack(play, attackAt(at), { attacker, target })));
  }
  if (new Set(rolls).size > 1) violations.push(...play.abilities.bars('split', sceneFor(attackAt(first))));
  const targets = marks.filter((mark) => typeof mark === 'string');
  const rollAt = (at: Attack['at']): Roll =>
    isArc(weapon) ? { attack: attackAt(first), targets } : { attack: attackAt(at) };
  return { violations, rolls: rolls.map(rollAt), first: once ? undefined : attackAt(first) };
}

/** A weapon with modes needs one. What would stop it in every mode is reported too. */
function withoutMode(play: Play, intent: Intent, weapon: Weapon, mode?: string): Skipped {
  const inEach = formsOf(weapon).map((form) => useOf(play, intent, form, 0).violations);
  const inAll = (inEach[0] ?? []).filter(({ rule }) =>
    inEach.every((faults) => faults.some((fault) => fault.rule === rule)),
  );
  return {
    weapon,
    violations: [{ rule: 'select-fire', phrase: say.needsMode(weapon, modesOf([weapon])) }, ...inAll],
    awaitsMode: mode === undefined && inEach.some((faults) => faults.length === 0),
  };
}

/** Every weapon of the group attacks in listed order, each `attacks` times. Those that cannot be used now are skipped. */
export function volleyOf(play: Play, intent: Intent, group: Group, mode?: string): Volley {
  const volley: Volley = { name: group[0], used: [], skipped: [], rolls: [], firsts: [] };
  for (const listed of group) {
    const weapon = inMode(listed, mode);
    if (!weapon) {
      volley.skipped.push(withoutMode(play, intent, listed, mode));
      continue;
    }
    const { violations, rolls, first } = useOf(play, intent, weapon, intent.once ? 0 : volley.rolls.length);
    if (violations.length > 0) volley.skipped.push({ weapon, violations });
    else if (!intent.once || volley.used.length === 0) {
      volley.used.push(weapon);
      volley.rolls.push(...rolls);
      if (first) volley.firsts.push(first);
      if (hasModes(listed)) volley.mode = mode;
    }
  }
  return volley;
}
