import { withCount } from '../../../engine/models/counters.ts';
import { COST } from '../../../engine/play/work.ts';
import type { Side } from '../../../engine/schemas/board.ts';
import type { Phrase } from '../../../engine/sentences/phrase.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import type { Model, Play, Table } from '../game.ts';
import { say } from './sentences.ts';

export const LEVELS_A_POINT = 100;

/** One point for each full 100 levels that the side brought, living or not. */
function allowanceOf({ board, work }: Table, side: Side): number {
  work.spend(board.models.length * COST.glance);
  const levels = board.models.reduce((sum, model) => sum + (model.side === side.id ? (model.cost ?? 0) : 0), 0);
  return Math.floor(roundLength(levels) / LEVELS_A_POINT);
}

/** A side without the counter is fresh, so unlike other counters this one is kept at 0. */
function setPoints(play: Play, side: Side, gnosis: number, phrase: Phrase): void {
  const { table } = play;
  const counters = { ...withCount(side.state?.counters, 'gnosis', 1), gnosis };
  table.set({ sides: table.sides.map((each) => (each.id === side.id ? { ...side, state: { counters } } : each)) });
  play.log({ type: 'counter', rule: 'gnosis', phrase, side: side.id, counter: 'gnosis', amount: gnosis });
}

export function refillGnosis(play: Play): void {
  if (!play.house.peek('gnosis')) return;
  play.house.apply('gnosis');
  for (const side of play.table.sides) {
    const points = allowanceOf(play.table, side);
    setPoints(play, side, points, say.hasGnosis(side, points));
  }
}

/** A point, declared before a roll, adds a die. Returns the dice added. */
export function gnosisDice(play: Play, roller: Model, roll: Phrase): number {
  if (!play.house.peek('gnosis')) return 0;
  const side = play.table.side(roller.side);
  const points = side.state?.counters?.gnosis ?? allowanceOf(play.table, side);
  if (points > 0) play.house.apply('gnosis');
  const { id } = play.choose({
    kind: 'gnosis',
    rule: 'gnosis',
    model: roller,
    phrase: say.askGnosis(roller, roll, points),
    options: [{ id: 'none', phrase: say.keepGnosis() }, ...(points > 0 ? [{ id: 'spend', phrase: say.addDie() }] : [])],
    refuse: ({ option }) =>
      option === 'spend' && points === 0 ? [{ rule: 'gnosis', phrase: say.hasGnosis(side, 0) }] : [],
  });
  if (id === 'none') return 0;
  setPoints(play, side, points - 1, say.spendsGnosis(roller, points - 1));
  return 1;
}
