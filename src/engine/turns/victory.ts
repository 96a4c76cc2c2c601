import { roundCoordinate } from '../../geometry/rounding.ts';
import type { Game, Model } from '../game.ts';
import { scoreGameEnd } from '../match/game-end.ts';
import { leadersBy, scoreOf } from '../match/scores.ts';
import { say as match } from '../match/sentences.ts';
import { countIn } from '../models/counters.ts';
import type { Play } from '../play/play.ts';
import { sumOf } from '../play/record.ts';
import type { Result, Side } from '../schemas/board.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { say } from '../sentences/say.ts';
import { isPlaced } from '../table/table.ts';

type Ending = 'elimination' | 'rounds' | 'target' | 'left-table';

const isAlive = (model: Model) => !model.state.removed;

/** The cost left on the table on each side. */
export function costsLeft<G extends Game>(play: Play<G>): Map<string, number> {
  const { table } = play;
  const isScored = play.corrects('reserves-score-nothing') ? isPlaced : isAlive;
  const scores = new Map(table.sides.map(({ id }) => [id, 0]));
  for (const { id, side, cost = 1 } of table.board.models.filter(isScored)) {
    const worth = cost + sumOf(play.abilities.changes('worth', { subject: id }, cost));
    scores.set(side, roundCoordinate((scores.get(side) ?? 0) + Math.max(0, worth)));
  }
  return scores;
}

/** Without a winner it is a draw. The result holds the points, or on a board that keeps none the cost left. */
function endGame<G extends Game>(play: Play<G>, reason: Ending, winner: Side | undefined, verdict: Phrase): Result {
  const { table } = play;
  const scores = table.board.scores ?? Object.fromEntries(costsLeft(play));
  const result = { ...(winner ? { winner: winner.id } : { draw: true }), reason, scores };
  table.set({ result });
  const listed = table.sides.map((side) => say.score(side, countIn(scores, side.id)));
  const phrase = reason === 'elimination' ? verdict : say.withScores(verdict, listed);
  play.log({ type: 'result', rule: 'victory', phrase, ...(winner && { side: winner.id }) });
  return result;
}

/** Players may keep the score themselves. */
const rulesEndGames = <G extends Game>({ house }: Play<G>): boolean => house.apply('scoring') !== 'manual';

const alone = (sides: readonly Side[]): Side | undefined => (sides.length === 1 ? sides[0] : undefined);

const leadersOnPoints = <G extends Game>({ table }: Play<G>) => leadersBy(table.sides, ({ id }) => scoreOf(table, id));

/** The game ends when at most one side has models left. Returns whether it did. */
function checkElimination<G extends Game>(play: Play<G>): boolean {
  const { board, sides } = play.table;
  if (board.models.length === 0) return false;
  const left = sides.filter(({ id }) => board.models.some((model) => model.side === id && isAlive(model)));
  const isOver = left.length === 0 || (left.length === 1 && sides.length > 1);
  if (!isOver || !rulesEndGames(play)) return false;
  const [winner] = left;
  endGame(play, 'elimination', winner, winner ? say.wins(winner, 'elimination') : say.draw('elimination'));
  return true;
}

/** Whether the board is in its last round, or past it. One without models has no last round. */
export const hasReachedLastRound = <G extends Game>({ table: { board }, house }: Play<G>): boolean =>
  board.models.length > 0 && (board.turn?.round ?? 0) >= house.peek('rounds');

/** A side that is alone in the lead, at or over the scenario's target, wins. Returns whether one did. */
function checkTarget<G extends Game>(play: Play<G>): boolean {
  const target = play.table.board.scenario?.target;
  const leader = target === undefined ? undefined : alone(leadersOnPoints(play));
  if (!leader || !target || scoreOf(play.table, leader.id) < target || !rulesEndGames(play)) return false;
  endGame(play, 'target', leader, match.reachesTarget(leader, target));
  return true;
}

/** The most points win, and among those who are level the greatest cost left on the table. */
function endOnScores<G extends Game>(play: Play<G>, reason: Ending = 'rounds'): Result {
  const [leaders, costs] = [leadersOnPoints(play), costsLeft(play)];
  const costOf = ({ id }: Side) => costs.get(id) ?? 0;
  const winner = alone(leadersBy(leaders, costOf));
  if (!play.table.board.scores && reason === 'rounds')
    return endGame(play, reason, winner, winner ? say.wins(winner, reason) : say.draw(reason));
  if (winner && alone(leaders)) return endGame(play, reason, winner, match.winsOnPoints(winner));
  const listed = leaders.map((side) => say.score(side, costOf(side)));
  return endGame(play, reason, winner, winner ? match.winsOnCost(winner, listed) : match.drawsOnCost(listed));
}

/** Ends the game as it stands, in whatever round. One that its score has ended already scores nothing twice. */
export function scoreGame<G extends Game>(play: Play<G>, reason?: Ending): Result {
  const { result } = play.table.board;
  if (!result || result.reason === 'elimination') scoreGameEnd(play);
  return endOnScores(play, reason);
}

/** The game is scored when, but for models that have left it for good, at most one side has any. Returns whether it was. */
function checkDeparture<G extends Game>(play: Play<G>): boolean {
  const { table, abilities } = play;
  if (!table.abilities.survey.mayHave('forbid:prolong-game')) return false;
  const living = table.board.models.filter(isAlive);
  const staying = living.filter(({ id }) => abilities.bars('prolong-game', { subject: id }).length === 0);
  const isOver = staying.length < living.length && new Set(staying.map(({ side }) => side)).size <= 1;
  if (!isOver || !rulesEndGames(play)) return false;
  play.announce('victory', match.nobodyToFight());
  scoreGame(play, 'left-table');
  return true;
}

/** The endings that need not wait for the end of a round. Returns whether one came. */
export const checkSuddenEnding = <G extends Game>(play: Play<G>): boolean =>
  checkElimination(play) || checkDeparture(play);

/** Once a round is over, the game may be too: for want of enemies, by the scenario's target, or as that was the last. */
export function checkEnding<G extends Game>(play: Play<G>): void {
  if (checkSuddenEnding(play)) return;
  const isLast = hasReachedLastRound(play) && rulesEndGames(play);
  if (isLast) scoreGameEnd(play);
  if (checkTarget(play) || !isLast) return;
  endOnScores(play);
  play.house.apply('rounds');
}
