import { sightViolations } from '../../../engine/line-of-fire.ts';
import { task } from '../../../engine/play/task.ts';
import { nearestFirst } from '../../../engine/table/measuring.ts';
import type { Placed, Play } from '../game.ts';
import { rollAtModel } from '../rules/attack-roll.ts';
import type { Landed } from '../rules/hit.ts';
import { type Attack, strikeOf } from '../rules/strike.ts';
import { isMelee } from '../rules/weapon.ts';
import { say } from '../sentences/say.ts';
import { barsTo } from './held.ts';

const PIERCE_RANGE = 1;

function isInSight(play: Play, attack: Attack): boolean {
  const [unseen] = play.corrects('pierce-needs-sight') ? sightViolations(play, strikeOf(play, attack)) : [];
  if (unseen) play.logFinding({ type: 'note', rule: unseen.rule, phrase: unseen.phrase, model: attack.attacker });
  return !unseen;
}

/** In melee, after a failed save, it may attack another enemy that it sees within 1" of the target. */
export function pierceThrough(hit: Landed): void {
  const { play, attacker, target, weapon, charging, swept } = hit;
  const canAttack = !attacker.state.removed && barsTo('attack', attacker).length === 0;
  if (!hit.wounded || !isMelee(weapon) || hit.backfire || hit.grantedBy || !canAttack) return;
  const attackOn = ({ id }: Placed): Attack => ({
    attacker: attacker.id,
    weapon,
    at: id,
    charging,
    swept,
    grantedBy: 'pierce',
  });
  const enemies = play.table
    .within(target, PIERCE_RANGE)
    .filter((model) => model.side !== attacker.side && isInSight(play, attackOn(model)));
  const optionOf = (enemy?: Placed) => ({
    id: enemy?.id ?? 'decline',
    phrase: enemy ? say.model(enemy) : say.decline(),
    enemy,
  });
  const [first, ...others] = nearestFirst(attacker, enemies).map(optionOf);
  if (!first) return;
  const choice = {
    kind: 'pierce',
    rule: 'pierce',
    model: attacker,
    exact: true,
    phrase: say.whomToPierce(attacker),
  } as const;
  const { enemy } = play.choose({ ...choice, options: [first, ...others, optionOf()] });
  if (!enemy) return;
  play.note('pierce', say.piercesThrough(attacker, enemy), attacker);
  play.queue([task(rollAtModel, attackOn(enemy))]);
}
