import { roundCoordinate } from '../../geometry/rounding.ts';
import type { Game } from '../game.ts';
import { countIn } from '../models/counters.ts';
import { LIMITS } from '../schemas/limits.ts';
import type { Table } from '../table/table.ts';

export const scoreOf = <G extends Game>({ board }: Table<G>, side: string): number => countIn(board.scores, side);

function setScores<G extends Game>(table: Table<G>, scoreFor: (side: string) => number): void {
  table.set({ scores: Object.fromEntries(table.sides.map(({ id }) => [id, scoreFor(id)])) });
}

/** A board that can score lists every side's score, zeros included. */
export function openScores<G extends Game>(table: Table<G>): void {
  const { scenario, scores } = table.board;
  const canScore =
    scenario && (scenario.objectives?.length || scenario.target || table.abilities.survey.mayHave('scores'));
  if (scores || canScore) setScores(table, (side) => scoreOf(table, side));
}

/** Returns the side's new score. */
export function addPoints<G extends Game>(table: Table<G>, side: string, points: number): number {
  const total = Math.max(-LIMITS.score, Math.min(LIMITS.score, roundCoordinate(scoreOf(table, side) + points)));
  setScores(table, (each) => (each === side ? total : scoreOf(table, each)));
  return total;
}

/** Those that have the most of something. */
export function leadersBy<T>(rivals: readonly T[], amountOf: (rival: T) => number): T[] {
  const most = Math.max(...rivals.map(amountOf));
  return rivals.filter((rival) => amountOf(rival) === most);
}
