import { lastAlong } from '../../../engine/table/along-route.ts';
import { distanceTo } from '../../../engine/table/measuring.ts';
import type { Route } from '../../../engine/table/route.ts';
import type { Point } from '../../../geometry/point.ts';
import type { Placed, Plan, Play, Violation } from '../game.ts';
import { everyVolley } from '../rules/armament.ts';
import { REACH } from '../rules/melee.ts';
import { loose, type Volley } from '../rules/volley.ts';
import { formsOf, rangeOfWeapon } from '../rules/weapon.ts';
import { optionFor, requireMode } from '../rules/weapon-choice.ts';
import { say } from '../sentences/say.ts';
import { gain, shed } from './counters.ts';
import { barsTo } from './held.ts';

const HOLD_AP = 2;

/** An unengaged model may spend its last 2 AP to wait. */
export function planHold(play: Play, actor: Placed): Plan {
  const rule = 'hold';
  const { ap } = actor.state;
  const enemies = play.table.engaging(actor);
  const violations: Violation[] = [];
  if (enemies.length > 0) violations.push({ rule, phrase: say.holdsEngaged(actor, enemies) });
  if (ap > HOLD_AP) violations.push({ rule, phrase: say.holdsEarly(actor, HOLD_AP, ap), measured: ap, limit: HOLD_AP });
  return { ap: HOLD_AP, violations, headline: say.holds(actor), perform: () => gain(play, actor, rule) };
}

const volleysAt = (play: Play, attacker: Placed, target: Placed) =>
  everyVolley(play, { attacker, marks: [target.id], target });

const notAmong = (volleys: readonly Volley[], others: readonly Volley[]) =>
  volleys.filter((volley) => !others.some(({ name, mode }) => name === volley.name && mode === volley.mode));

/** Of the groups that can attack the enemy `now`, by default only those that could not where it started. */
function triggered(play: Play, now: Volley[], atStart: readonly Volley[]): Volley[] {
  const newly = notAmong(now, atStart);
  return newly.length < now.length && play.house.apply('holdTrigger') === 'ends-in-range' ? now : newly;
}

function volleysOnHold(play: Play, attacker: Placed, enemy: Placed, from: Point): Volley[] {
  const now = volleysAt(play, attacker, enemy);
  return now.length > 0 ? triggered(play, now, volleysAt(play, attacker, { ...enemy, ...from })) : [];
}

/** If it cannot attack where the enemy's move ends, the last point of the path where it can. */
export function lastChanceOnHold(play: Play, bearer: Placed, enemy: Placed, route: Route): number | undefined {
  if (!play.corrects('hold-along-path') || barsTo('attack', bearer).length > 0) return undefined;
  const atStart = volleysAt(play, bearer, enemy);
  const canAttackAt = (point: Point) =>
    triggered(play, volleysAt(play, bearer, { ...enemy, ...point }), atStart).length > 0;
  const unspent = everyVolley(play, { attacker: bearer, marks: [] });
  if (canAttackAt(route.end) || triggered(play, unspent, atStart).length === 0) return undefined;
  const reach = Math.max(REACH, ...(bearer.weapons ?? []).flatMap(formsOf).map(rangeOfWeapon));
  return lastAlong(route, canAttackAt, (point) => distanceTo(bearer, { ...enemy, ...point }) - reach);
}

/** It may make one attack, for free, on an enemy that moves into its range. */
export function reactOnHold(play: Play, bearer: Placed, enemy: Placed, from: Point): void {
  const volleys = barsTo('attack', bearer).length > 0 ? [] : volleysOnHold(play, bearer, enemy, from);
  const attacks = volleys.map((volley) => optionFor(volley, 'attack'));
  const wait = { id: 'none', phrase: say.keepsHolding(), volley: undefined };
  if (attacks.length === 0) return;
  const choice = { kind: 'reaction', rule: 'hold', model: bearer, phrase: say.reactOnHold(bearer, enemy) } as const;
  const { volley } = play.choose<typeof wait | (typeof attacks)[number]>({ ...choice, options: [wait, ...attacks] });
  if (!volley) return;
  requireMode(play, bearer, choice.kind, volley);
  play.note('hold', say.attacks(bearer, enemy, volley.used, false), bearer);
  shed(play, bearer, 'hold');
  play.queue(loose(play, bearer, volley));
}
