/** What a move and a charge share: the allowance, the cost, and what moving sets off. */
import { gaitOf } from '../../../engine/movement/movement.ts';
import type { Gait } from '../../../engine/table/route.ts';
import type { Boosts, Model, Placed, Play, Violation } from '../game.ts';
import { type Journey, travel } from './journey.ts';
import { say } from './sentences.ts';

const sceneOf = ({ action }: Play, { id }: Model, boosts: Boosts) => ({ subject: id, action: action.type, boosts });

export const gaitFor = (play: Play, model: Model, boosts?: Boosts): Gait =>
  gaitOf(play, sceneOf(play, model, boosts), play.abilities.stat(model, 'mv', sceneOf(play, model, boosts)));

export const barsToMove = (play: Play, model: Model, boosts?: Boosts): Violation[] =>
  play.abilities.bars('move', sceneOf(play, model, boosts));

const isEngaged = (play: Play, mover: Placed) => play.table.engaging(mover).length > 0;

export const breaksAway = (play: Play, mover: Placed, boosts: Boosts): boolean =>
  isEngaged(play, mover) && !play.abilities.waiver('break-away', sceneOf(play, mover, boosts));

const breakAwayAp = (play: Play, mover: Placed, boosts: Boosts) =>
  breaksAway(play, mover, boosts) ? play.house.apply('breakAwayAp') : 0;

/** Moving costs 1 AP, and an engaged model pays extra. */
export const moveCost = (play: Play, mover: Placed, boosts?: Boosts): number => 1 + breakAwayAp(play, mover, boosts);

/** Makes the move. */
export function advance(play: Play, journey: Journey): void {
  const { mover, boosts } = journey;
  const extra = breakAwayAp(play, mover, boosts);
  if (extra > 0) play.note('break-away', say.breaksAway(mover, extra), mover);
  else if (isEngaged(play, mover)) play.abilities.waives('break-away', sceneOf(play, mover, boosts));
  play.abilities.loggedValue('mv', sceneOf(play, mover, boosts), mover.stats.mv);
  travel(play, journey);
}
