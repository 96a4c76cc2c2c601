/** For abilities that must know how all the rolls went: a volley whose hits wait until the last roll is made. */

import { sceneOf } from '../../../engine/attacking/attacks.ts';
import { task } from '../../../engine/play/task.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import { hitsOf } from '../damage/held-back.ts';
import { type Hit, landHit } from '../damage/hit.ts';
import type { DarkAge, Play, Task } from '../game.ts';
import type { Attack } from './attack.ts';
import { say } from './sentences.ts';

/** Whether the attacker has an ability that waits for all the rolls. */
export const waitsForAllRolls = (play: Play, attack: Attack): boolean =>
  play.table.abilities.survey.hears('rolls-done') &&
  play.abilities
    .awaiting('rolls-done', sceneOf<DarkAge>({ attack, target: undefined }))
    .some(({ reading }) => reading.self === attack.attacker);

function land(play: Play, hit: Hit): void {
  if (play.table.placed(hit.at)) landHit(play, hit);
}

export function rollTogether(play: Play, rolls: readonly Task[]): void {
  const hits = hitsOf(play, rolls);
  const struck = [...new Set(hits.map(({ at }) => at))];
  const known = { struck, allHit: struck.length === 1 && hits.length >= rolls.length, isHeldBack: undefined };
  const firsts = hits.filter((hit) => hit === hits.find(({ weapon }) => weapon.id === hit.weapon.id));
  const boostsOf = new Map(
    firsts.map((hit) => {
      const scene = sceneOf<DarkAge>({ attack: withFields(hit, known), target: hit.at });
      return [hit.weapon.id, play.abilities.impend('rolls-done', scene, () => say.theHits(hit.weapon)).boosts ?? []];
    }),
  );
  const boosted = (hit: Hit): Hit => ({
    ...hit,
    isHeldBack: undefined,
    boosts: [...(hit.boosts ?? []), ...(boostsOf.get(hit.weapon.id) ?? [])],
  });
  play.queue(hits.map((hit) => task(land, boosted(hit))));
}
