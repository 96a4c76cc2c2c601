import { roundCoordinate } from '../../geometry/rounding.ts';
import type { Game, Model } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Side } from '../schemas/board.ts';
import { say } from '../sentences/say.ts';
import { isPlaced } from '../table/table.ts';

const isAlive = (model: Model) => !model.state.removed;

/** The cost left on the table on each side. */
function scoresOf<G extends Game>(play: Play<G>): Map<string, number> {
  const { table } = play;
  const isScored = play.corrects('reserves-score-nothing') ? isPlaced : isAlive;
  const scores = new Map(table.sides.map(({ id }) => [id, 0]));
  for (const { side, cost = 1 } of table.board.models.filter(isScored)) {
    scores.set(side, roundCoordinate((scores.get(side) ?? 0) + cost));
  }
  return scores;
}

/** Ends the game, unless the players keep score themselves. More or fewer than one leader is a draw. */
function endGame<G extends Game>(play: Play<G>, reason: 'elimination' | 'rounds', leaders: readonly Side[]): boolean {
  if (play.house.apply('scoring') === 'manual') return false;
  const winner = leaders.length === 1 ? leaders[0] : undefined;
  const totals = scoresOf(play);
  const scores = Object.fromEntries(totals);
  play.table.set({ result: { ...(winner ? { winner: winner.id } : { draw: true }), reason, scores } });
  const verdict = winner ? say.wins(winner, reason) : say.draw(reason);
  const listed = play.table.sides.map((side) => say.score(side, totals.get(side.id) ?? 0));
  const phrase = reason === 'rounds' ? say.withScores(verdict, listed) : verdict;
  play.log({ type: 'result', rule: 'victory', phrase, ...(winner && { side: winner.id }) });
  return true;
}

/** The game ends when at most one side has models left. Returns whether it did. */
export function checkElimination<G extends Game>(play: Play<G>): boolean {
  const { board, sides } = play.table;
  if (board.models.length === 0) return false;
  const left = sides.filter(({ id }) => board.models.some((model) => model.side === id && isAlive(model)));
  const isOver = left.length === 0 || (left.length === 1 && sides.length > 1);
  return isOver && endGame(play, 'elimination', left);
}

/** Whether the board is in its last round, or past it. One without models has no last round. */
export const hasReachedLastRound = <G extends Game>({ table: { board }, house }: Play<G>): boolean =>
  board.models.length > 0 && (board.turn?.round ?? 0) >= house.peek('rounds');

/** When the last round ends, the greatest cost left on the table wins. */
export function checkLastRound<G extends Game>(play: Play<G>): void {
  if (!hasReachedLastRound(play)) return;
  const scores = scoresOf(play);
  const best = Math.max(...scores.values());
  const leaders = play.table.sides.filter(({ id }) => scores.get(id) === best);
  if (endGame(play, 'rounds', leaders)) play.house.apply('rounds');
}
