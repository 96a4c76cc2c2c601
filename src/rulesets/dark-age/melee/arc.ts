import { logRange } from '../../../engine/attacking/line-of-fire.ts';
import { sumOf } from '../../../engine/play/record.ts';
import { task } from '../../../engine/play/task.ts';
import { nearestFirst } from '../../../engine/table/measuring.ts';
import { type Attack, type LiveAttack, liveAttack } from '../attacks/attack.ts';
import { attackAgain, isLost } from '../attacks/make-attack.ts';
import type { Play } from '../game.ts';
import { powerModifiers } from '../rolls/modifiers.ts';
import { REACH } from './melee.ts';
import { say } from './sentences.ts';

interface Sweep {
  attack: Attack;
  /** The enemies still to be attacked, in order. */
  targets: string[];
}

function hasSpecialRules({ play, scene, weapon }: LiveAttack): boolean {
  const { pw, abilities, onHit, onWound, test } = weapon;
  const actsOnHit = (['hits', 'after-save'] as const).some(
    (moment) => play.abilities.awaiting(moment, scene).length > 0,
  );
  return Boolean(pw === undefined || abilities?.length || onHit?.length || onWound?.length || test || actsOnHit);
}

/** The sweep stops before the first target against which PW would be 0 or less, unless the weapon has special rules. */
function sweepOn(play: Play, { attack, targets }: Sweep): void {
  const liveAt = (at: string) => liveAttack(play, { ...attack, at });
  const index = targets.findIndex((at) => !isLost(liveAt(at)));
  const at = targets[index];
  if (at === undefined) return;
  const live = liveAt(at);
  if (sumOf(powerModifiers(live)) <= 0 && !hasSpecialRules(live)) {
    play.note('arc', say.sweepStops(live.mark), live.attacker);
    return;
  }
  logRange(play, live);
  attackAgain(play, live.attack);
  play.queue([
    task(sweepOn, { attack: { ...attack, swept: (attack.swept ?? 0) + 1 }, targets: targets.slice(index + 1) }),
  ]);
}

/** A reach attack on every enemy within 2": those named first, then the rest. */
export function sweepArc(play: Play, { attack, targets }: Sweep): void {
  const attacker = play.table.placed(attack.attacker);
  if (!attacker) return;
  const enemies = play.table.within(attacker, REACH).filter(({ side }) => side !== attacker.side);
  const order = new Set([...targets, ...nearestFirst(attacker, enemies).map(({ id }) => id)]);
  for (const id of order) play.involve(id);
  sweepOn(play, { attack, targets: [...order] });
}
