/** Turns each ability's part in a moment into a task, since it may roll dice or ask a choice. */
import { isolated, task } from '../../../engine/play/task.ts';
import { nearestFirst } from '../../../engine/table/measuring.ts';
import type { Route } from '../../../engine/table/route.ts';
import type { Point } from '../../../geometry/point.ts';
import type { Model, Placed, Play, Task } from '../game.ts';
import { type Hit, type Landed, landedOf } from '../rules/hit.ts';
import type { Strike } from '../rules/strike.ts';
import type { Ability, Held } from './ability.ts';
import { attackAbilities, traitsOf } from './held.ts';

type AttackMoment = 'onHit' | 'afterSave';
type TurnMoment = 'onRoundStart' | 'onActivation' | 'onActivationEnd' | 'onRoundEnd';

const hooked = (held: readonly Held[], moment: keyof Ability) => held.filter(({ ability }) => ability[moment]);

function runAttackMoment(play: Play, { moment, held, hit }: { moment: AttackMoment; held: Held; hit: Hit }): void {
  const landed = landedOf(play, hit);
  if (moment === 'afterSave' || !landed.target.state.removed) held.ability[moment]?.(landed, held);
}

export function attackMoment(moment: AttackMoment, landed: Landed, hit: Hit): Task[] {
  return hooked(attackAbilities(landed), moment).map((held) => task(runAttackMoment, { moment, held, hit }));
}

function runDefenseMoment(play: Play, { held, hit, hp }: { held: Held; hit: Hit; hp: number }): void {
  const landed = landedOf(play, hit);
  if (landed.target.state.hp < hp) held.ability.afterWounded?.(landed);
}

/** `hp` is what the target had before the hit. */
export function defenseMoment(target: Model, hit: Hit, hp: number): Task[] {
  return hooked(traitsOf(target), 'afterWounded').map((held) => task(runDefenseMoment, { held, hit, hp }));
}

interface Meeting {
  held: Held;
  bearer: string;
  enemy: string;
  /** Where the enemy came from, when it is its move that matters. */
  from?: Point;
}

function runMeeting(play: Play, { held: { ability }, from, ...ids }: Meeting): void {
  const [bearer, enemy] = [play.table.placed(ids.bearer), play.table.placed(ids.enemy)];
  if (!bearer || !enemy) return;
  if (from) ability.onEnemyMove?.(play, bearer, enemy, from);
  else ability.onEngaged?.(play, bearer, enemy);
}

/** The mover tests against those that it met, then they against it. */
export function engagementMoment(mover: Placed, met: readonly Placed[]): Task[] {
  const meetings = (bearer: Placed, enemy: Placed) =>
    hooked(traitsOf(bearer), 'onEngaged').map((held) => task(runMeeting, { held, bearer: bearer.id, enemy: enemy.id }));
  return [...met.flatMap((enemy) => meetings(enemy, mover)), ...met.flatMap((enemy) => meetings(mover, enemy))];
}

/** Each enemy's part in a move, nearest to `place` first. `mover` is the model where its move began. */
function watchersOf(play: Play, mover: Placed, place: Placed) {
  const from = { x: mover.x, y: mover.y };
  const watchers = play.table
    .standing()
    .filter((model) => model.side !== mover.side && hooked(traitsOf(model), 'onEnemyMove').length > 0);
  return nearestFirst(place, watchers).flatMap((bearer) =>
    hooked(traitsOf(bearer), 'onEnemyMove').map((held) => ({
      bearer,
      held,
      reaction: task(runMeeting, { held, bearer: bearer.id, enemy: mover.id, from }),
    })),
  );
}

/** A reaction to a move that comes `along` inches into it. */
export interface Interception {
  along: number;
  bearer: string;
  reaction: Task;
}

/** In the order in which the mover meets them. */
export function interceptionsOf(play: Play, mover: Placed, route: Route): Interception[] {
  return watchersOf(play, mover, { ...mover, ...route.end })
    .flatMap(({ bearer, held, reaction }) => {
      const along = held.ability.intercepts?.(play, bearer, mover, route);
      return along === undefined ? [] : [{ along, bearer: bearer.id, reaction }];
    })
    .sort((a, b) => a.along - b.along);
}

/** The reactions where a move ends, of all who have not had theirs on the way. */
export function enemyMoveMoment(play: Play, mover: Placed, haveReacted: readonly string[]): Task[] {
  return watchersOf(play, mover, play.table.placed(mover.id) ?? mover)
    .filter(({ bearer }) => !haveReacted.includes(bearer.id))
    .map(({ reaction }) => reaction);
}

/** Whether a hit on one of these models can change another's lot: one pushed into contact may set off an ability. */
export const mayCollide = (strike: Strike, models: readonly Placed[]): boolean =>
  hooked(attackAbilities(strike), 'pushes').length > 0 &&
  models.some((model) => hooked(traitsOf(model), 'onEngaged').length > 0);

function runTurnMoment(play: Play, { moment, held, id }: { moment: TurnMoment; held: Held; id: string }): void {
  const bearer = play.table.placed(id);
  if (bearer) held.ability[moment]?.(play, bearer, held);
}

/** For the moments at which nothing is rolled. */
export function atOnce(play: Play, moment: Exclude<TurnMoment, 'onRoundEnd'>, model: Model): void {
  for (const held of hooked(traitsOf(model), moment)) runTurnMoment(play, { moment, held, id: model.id });
}

export function roundEndMoment(model: Model): Task[] {
  const { id } = model;
  return hooked(traitsOf(model), 'onRoundEnd').map((held) =>
    isolated(id, task(runTurnMoment, { moment: 'onRoundEnd', held, id } as const)),
  );
}
