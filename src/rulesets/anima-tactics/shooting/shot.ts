import type { Scene as AnyScene } from '../../../engine/abilities/running/scene.ts';
import { engagedViolations, type LineOfFire, unseenViolations } from '../../../engine/attacking/line-of-fire.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import type { AnimaTactics, Modifier, Play, Violation } from '../game.ts';
import { coverPenalty } from './cover.ts';
import { say } from './sentences.ts';

type Scene = AnyScene<AnimaTactics>;
type Line = LineOfFire<AnimaTactics>;

const INTO_MELEE = -1;

/** A shot needs sight, and a shooter that is not engaged. */
export function shotViolations(play: Play, line: Line, scene: Scene): Violation[] {
  return [...engagedViolations(play, line, scene, say.shootsEngaged), ...unseenViolations(play, line, scene)];
}

function meleePenalty({ table, abilities }: Play, { attacker, mark }: Line, scene: Scene): Modifier[] {
  const friends = table.friendsTouching(attacker, mark);
  if (friends.length === 0 || abilities.waives('shooting-into-melee', scene)) return [];
  return [{ rule: 'shooting-into-melee', value: INTO_MELEE, phrase: common.friendsOnTarget(friends) }];
}

export const shotPenalties = (play: Play, line: Line, scene: Scene): Modifier[] => [
  ...coverPenalty(play, line, scene),
  ...meleePenalty(play, line, scene),
];
