import { isolated, task } from '../../../engine/play/task.ts';
import { nearestFirst, radiusOf } from '../../../engine/table/measuring.ts';
import { roundCoordinate } from '../../../geometry/rounding.ts';
import type { Placed, Play, Task } from '../game.ts';
import { type Blow, faceBlow, totalOf } from '../rules/attack-roll.ts';
import { chooseReaction } from '../rules/reactions.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';

/** The models that a special's area takes in, nearest the user first, with a step for the template. */
export function coverArea(play: Play, user: Placed, center: Placed, special: Special, isSpared = (_: Placed) => false) {
  const { area = 0, affects = 'others' } = special;
  const isAffected = ({ id, side }: Placed) =>
    ({ others: id !== user.id, enemies: side !== user.side, friends: side === user.side })[affects];
  const inside = [center, ...play.table.within(center, area)];
  const covered = nearestFirst(user, inside).filter((model) => isAffected(model) && !isSpared(model));
  play.log({
    type: 'template',
    rule: 'area',
    phrase: say.areaCovers(center, area, covered),
    model: user.id,
    shape: 'area',
    center: { x: center.x, y: center.y },
    radius: roundCoordinate(radiusOf(center) + area),
    covers: covered.map(({ id }) => id),
  });
  return covered;
}

/** The models of an area share nothing but their side's Gnosis, so without it `odds` can take them one by one. */
export const inArea = (play: Play, id: string, work: Task): Task =>
  play.house.peek('gnosis') ? work : isolated(id, work);

function faceArea(play: Play, { blow, id }: { blow: Blow; id: string }): void {
  const model = play.table.placed(id);
  if (model) faceBlow(play, blow, model, chooseReaction(play, model, 'area', say.askDodge(model, totalOf(blow))));
}

/** The others in the area face the same total, and choose whether to dodge knowing it. `target` is as it stood. */
export function spreadBlow(play: Play, blow: Blow, attacker: Placed, target: Placed, isRanged: boolean): void {
  const { special } = blow;
  if (special?.area === undefined) return;
  const { around = isRanged ? 'target' : 'user' } = special;
  const isSpared = ({ id, state }: Placed) => id === attacker.id || state.hidden === true;
  const covered = coverArea(play, attacker, around === 'target' ? target : attacker, special, isSpared);
  const others = covered.filter(({ id }) => id !== target.id);
  play.queue(others.map(({ id }) => inArea(play, id, task(faceArea, { blow, id }))));
}
