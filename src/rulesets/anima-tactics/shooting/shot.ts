import type { Scene as AnyScene } from '../../../engine/abilities/running/scene.ts';
import { engagedViolations, type LineOfFire, unseenViolations } from '../../../engine/attacking/line-of-fire.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import type { AnimaTactics, Modifier, Play, Violation } from '../game.ts';
import { coverPenalty } from './cover.ts';
import { say } from './sentences.ts';

type Scene = AnyScene<AnimaTactics>;
type Line = LineOfFire<AnimaTactics>;

const INTO_MELEE = -1;

/** The target is out of sight, and an ability lets the shot be made all the same. */
const isIndirect = (play: Play, line: Line, scene: Scene): boolean =>
  play.abilities.waiver('direct-fire', scene) !== undefined && unseenViolations(play, line, scene).length > 0;

/** A shot needs sight, and a shooter that is not engaged. */
export function shotViolations(play: Play, line: Line, scene: Scene): Violation[] {
  const unseen = isIndirect(play, line, scene) ? [] : unseenViolations(play, line, scene);
  return [...engagedViolations(play, line, scene, say.shootsEngaged), ...unseen];
}

function meleePenalty({ table }: Play, { attacker, mark }: Line): Modifier[] {
  const friends = table.friendsTouching(attacker, mark);
  if (friends.length === 0) return [];
  return [{ rule: 'shooting-into-melee', value: INTO_MELEE, phrase: common.friendsOnTarget(friends) }];
}

export function shotPenalties(play: Play, line: Line, scene: Scene): Modifier[] {
  const isBlind = isIndirect(play, line, scene) && play.abilities.waives('direct-fire', scene);
  const covered: Line = isBlind ? { ...line, measured: { ...line.measured, cover: 'heavy' } } : line;
  return [...coverPenalty(play, covered, scene), ...meleePenalty(play, line)];
}
