import { engagedWith, type LineOfFire, sightViolations, takeCover } from '../../../engine/line-of-fire.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import type { AnimaTactics, Modifier, Play, Violation } from '../game.ts';
import { say } from '../sentences/say.ts';

type Line = LineOfFire<AnimaTactics>;

export const COVER_IGNORED_WITHIN = 1;
const INTO_MELEE = -1;

/** A shot needs sight, and a shooter that is not engaged. */
export function shotViolations(play: Play, line: Line): Violation[] {
  const enemies = engagedWith(play.table, line);
  const engaged: Violation[] =
    enemies.length > 0 ? [{ rule: 'ranged', phrase: say.shootsEngaged(line.attacker, enemies) }] : [];
  return [...engaged, ...sightViolations(play, line)];
}

function coverPenalty(play: Play, line: Line): Modifier[] {
  const { cover, phrase } = takeCover(play, line, { cover: 'cover', control: 'cover' });
  return cover === 'none' ? [] : [{ rule: 'cover', value: 0 - play.house.apply(`${cover}Cover`), phrase }];
}

function meleePenalty({ table }: Play, { attacker, mark }: Line): Modifier[] {
  const friends = table.friendsTouching(attacker, mark);
  if (friends.length === 0) return [];
  return [{ rule: 'shooting-into-melee', value: INTO_MELEE, phrase: common.friendsOnTarget(friends) }];
}

export const shotPenalties = (play: Play, line: Line): Modifier[] => [
  ...coverPenalty(play, line),
  ...meleePenalty(play, line),
];
