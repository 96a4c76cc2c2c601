/** What follows every action. On a board with turns, that is victory, the next side's turn, or the round's end. */

import { say as abilities } from '../abilities/sentences.ts';
import type { Game } from '../game.ts';
import { followCarriers, scoreObjectives } from '../match/objectives.ts';
import { expireModifiers } from '../models/modifiers.ts';
import type { Play } from '../play/play.ts';
import { bookkeeping, closing, task } from '../play/task.ts';
import { say } from '../sentences/say.ts';
import type { Table } from '../table/table.ts';
import { activeModel, awaitsActivation, isLinked, takingTurns } from './turn-order.ts';
import { checkEnding, checkSuddenEnding } from './victory.ts';

/** The action that is nothing but its aftermath. No request can name it: it follows a judge's correction. */
export const SETTLE = { type: 'settle' } as const;

function expireTerrain<G extends Game>(play: Play<G>): void {
  const { table } = play;
  const { terrain = [] } = table.board;
  const passing = table.pieces.filter((_, index) => terrain[index]?.lasts === 'round');
  if (passing.length > 0) table.set({ terrain: terrain.filter(({ lasts }) => lasts !== 'round') });
  for (const piece of passing) play.note('abilities', abilities.vanishes(piece));
}

function closeRound<G extends Game>(play: Play<G>): void {
  followCarriers(play);
  scoreObjectives(play, 'each-round');
  for (const { id } of play.table.board.models) {
    expireModifiers(play, id, 'round');
    play.abilities.expire(id, 'round');
  }
  expireTerrain(play);
  checkEnding(play);
}

/** Gives the turn to the first side, from the one at `first` on, with a model left to activate. With none, the round ends. */
function passTurn<G extends Game>(play: Play<G>, round: number, first: number): void {
  const { table } = play;
  const { sides } = table;
  const waiting = new Set(
    takingTurns(play)
      .filter(awaitsActivation)
      .map(({ side }) => side),
  );
  const next = [...sides.slice(first), ...sides.slice(0, first)].find(({ id }) => waiting.has(id));
  table.set({ turn: next ? { round, side: next.id } : { round } });
  if (next) {
    play.log({ type: 'turn', rule: 'turn-order', phrase: say.sideToAct(next), side: next.id });
    return;
  }
  play.log({ type: 'turn', rule: 'turn-order', phrase: say.roundEnds(round) });
  play.ruleset.turns.endRound?.(play);
  play.abilities.happenToAll('round-end');
  play.queue([closing(bookkeeping(task(closeRound<G>, undefined)))]);
}

export function aftermath<G extends Game>(play: Play<G>, wasLinked: boolean): void {
  const { table } = play;
  play.abilities.closeAction();
  play.ruleset.turns.afterAction?.(play);
  followCarriers(play);
  const { turn, result } = table.board;
  if (!turn || result || checkSuddenEnding(play) || turn.side === undefined) return;
  const { round, side, active } = turn;
  const index = table.sides.findIndex(({ id }) => id === side);
  if (active === undefined) {
    const canGoOn = takingTurns(play).some((model) => model.side === side && awaitsActivation(model));
    const hasLostLink = wasLinked && !isLinked(play);
    if (!canGoOn || hasLostLink) passTurn(play, round, index + 1);
    return;
  }
  const hasEnded = play.action.type === 'end-activation' || !activeModel(table);
  if (!hasEnded) return;
  table.update(active, { activated: true });
  play.abilities.resetLimits('activation');
  passTurn(play, round, isLinked(play) ? index : index + 1);
}

/** Whether the aftermath could end the round, if the worst befell the models at risk. */
export function roundMayEnd<G extends Game>(table: Table<G>, atRisk: ReadonlySet<string>): boolean {
  if (table.board.turn?.side === undefined) return false;
  if (table.abilities.survey.mayHave('forbid:activate')) return true;
  return table.standing().every((model) => !awaitsActivation(model) || atRisk.has(model.id));
}
