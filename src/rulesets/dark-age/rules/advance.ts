/** What a move and a charge share: the allowance, the cost, and what moving sets off. */
import { lastingModifiers } from '../../../engine/effects.ts';
import { sumOf } from '../../../engine/record.ts';
import type { Gait } from '../../../engine/table/route.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import { traitsOf } from '../abilities/held.ts';
import type { Model, Modifier, Placed, Play, RuleId } from '../game.ts';
import { say } from '../sentences/say.ts';
import { type Journey, travel } from './journey.ts';

export function gaitOf(model: Model, changes: readonly Modifier[] = lastingModifiers(model, 'mv')): Gait<RuleId> {
  const grants = (freedom: 'ignoresRough' | 'crossesImpassable') =>
    traitsOf(model).find(({ ability }) => ability[freedom])?.ability.rule;
  return {
    allowance: Math.max(0, roundLength(model.stats.mv + sumOf(changes))),
    ignoresRough: grants('ignoresRough'),
    crossesImpassable: grants('crossesImpassable'),
  };
}

const breakAwayAp = (play: Play, mover: Placed) =>
  play.table.engaging(mover).length > 0 ? play.house.apply('breakAwayAp') : 0;

/** Moving costs 1 AP, and an engaged model pays extra. */
export const moveCost = (play: Play, mover: Placed): number => 1 + breakAwayAp(play, mover);

/** Makes the move. */
export function advance(play: Play, journey: Journey): void {
  const { mover } = journey;
  const extra = breakAwayAp(play, mover);
  if (extra > 0) play.note('break-away', say.breaksAway(mover, extra), mover);
  travel(play, journey);
}
