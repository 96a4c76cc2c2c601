import { loseAp } from '../../../engine/action-points.ts';
import type { Point } from '../../../geometry/point.ts';
import type { Placed, Plan, Play } from '../game.ts';
import { loose, type Volley } from '../rules/volley.ts';
import { everyVolley, volleyPhrase } from '../rules/weapon-choice.ts';
import { say } from '../sentences/say.ts';
import { gain, shed } from './counters.ts';
import { barsTo } from './held.ts';

const HOLD_AP = 2;

/** An unengaged model may spend its last 2 AP to wait. Any AP beyond those are lost. */
export function planHold(play: Play, actor: Placed): Plan {
  const enemies = play.table.engaging(actor);
  return {
    ap: HOLD_AP,
    violations: enemies.length > 0 ? [{ rule: 'hold', phrase: say.holdsEngaged(actor, enemies) }] : [],
    headline: say.holds(actor),
    perform() {
      loseAp(play, actor, actor.state.ap, 'hold');
      gain(play, actor, 'hold');
    },
  };
}

/** The groups that can attack the enemy where it has stopped and, by default, could not where it started. */
function volleysOnHold(play: Play, attacker: Placed, enemy: Placed, from: Point): Volley[] {
  const volleysAt = (target: Placed) => everyVolley(play, { attacker, marks: [target.id], target }).volleys;
  const now = volleysAt(enemy);
  const before = now.length > 0 ? volleysAt({ ...enemy, ...from }) : [];
  const newly = now.filter((volley) => !before.some(({ name, mode }) => name === volley.name && mode === volley.mode));
  return newly.length < now.length && play.house.apply('holdTrigger') === 'ends-in-range' ? now : newly;
}

/** It may make one attack, for free, on an enemy that moves into its range. */
export function reactOnHold(play: Play, bearer: Placed, enemy: Placed, from: Point): void {
  const volleys = barsTo('attack', bearer).length > 0 ? [] : volleysOnHold(play, bearer, enemy, from);
  const attacks = volleys.map((volley) => ({
    id: 'attack',
    weapon: volley.name.id,
    mode: volley.mode,
    phrase: volleyPhrase(volley),
    volley,
  }));
  const wait = { id: 'none', phrase: say.keepsHolding(), volley: undefined };
  if (attacks.length === 0) return;
  const choice = { kind: 'reaction', rule: 'hold', model: bearer, phrase: say.reactOnHold(bearer, enemy) } as const;
  const { volley } = play.choose<typeof wait | (typeof attacks)[number]>({ ...choice, options: [wait, ...attacks] });
  if (!volley) return;
  play.note('hold', say.attacks(bearer, enemy, volley.used, false), bearer);
  shed(play, bearer, 'hold');
  play.queue(loose(play, bearer, volley));
}
