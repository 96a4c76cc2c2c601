import { reachedFrom } from '../../../engine/areas.ts';
import { isolated, task } from '../../../engine/play/task.ts';
import { nearestFirst, radiusOf } from '../../../engine/table/measuring.ts';
import { roundCoordinate } from '../../../geometry/rounding.ts';
import type { Placed, Play, Task } from '../game.ts';
import { type Blow, faceBlow, totalOf } from '../rules/attack-roll.ts';
import { chooseReaction } from '../rules/reactions.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';

interface Aim {
  user: Placed;
  center: Placed;
  /** The special reaches it directly, so no wall shelters it from the area. */
  target?: Placed;
  isSpared?(model: Placed): boolean;
}

/** The models that a special's area takes in, nearest the user first, with a step for the template. */
export function coverArea(play: Play, special: Special, { user, center, target, isSpared }: Aim) {
  const { area = 0, affects = 'others' } = special;
  const isAffected = ({ id, side }: Placed) =>
    ({ others: id !== user.id, enemies: side !== user.side, friends: side === user.side })[affects];
  const inside = [center, ...play.table.within(center, area)];
  const isReached = (model: Placed) => model.id === target?.id || reachedFrom(play, center, [model]).length > 0;
  const covered = nearestFirst(user, inside).filter(
    (model) => isAffected(model) && !isSpared?.(model) && isReached(model),
  );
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
  const center = around === 'target' ? target : attacker;
  const covered = coverArea(play, special, { user: attacker, center, target, isSpared });
  const others = covered.filter(({ id }) => id !== target.id);
  play.queue(others.map(({ id }) => inArea(play, id, task(faceArea, { blow, id }))));
}
