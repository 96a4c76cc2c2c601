import type { Scene as AnyScene } from '../../../engine/abilities/running/scene.ts';
import { type LineOfFire, stoppingAShot, takeCover, unseenViolations } from '../../../engine/attacking/line-of-fire.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import type { AnimaTactics, Modifier, Play, Violation } from '../game.ts';
import { say } from './sentences.ts';

type Scene = AnyScene<AnimaTactics>;
type Line = LineOfFire<AnimaTactics>;

export const COVER_IGNORED_WITHIN = 1;
const INTO_MELEE = -1;

/** A shot needs sight, and a shooter that is not engaged. */
export function shotViolations(play: Play, line: Line, scene: Scene): Violation[] {
  const enemies = stoppingAShot(play, line, scene);
  const engaged: Violation[] =
    enemies.length > 0 ? [{ rule: 'ranged', phrase: say.shootsEngaged(line.attacker, enemies) }] : [];
  return [...engaged, ...unseenViolations(play, line, scene)];
}

function coverPenalty(play: Play, line: Line, scene: Scene): Modifier[] {
  const { cover, phrase } = takeCover(play, line, { cover: 'cover', control: 'cover' });
  return cover === 'none' || play.abilities.waives('cover', scene)
    ? []
    : [{ rule: 'cover', value: 0 - play.house.apply(`${cover}Cover`), phrase }];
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
