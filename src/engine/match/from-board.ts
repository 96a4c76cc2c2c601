/** What can be said of a match from its board alone. */

import type { Board, Game, Setup } from '../game.ts';
import { setUp } from '../judging/set-up.ts';
import { Play } from '../play/play.ts';
import type { Step } from '../play/record.ts';
import type { Rules } from '../rules.ts';
import type { Result } from '../schemas/board.ts';
import type { NextStep } from '../schemas/replies.ts';
import { costsLeft, scoreGame } from '../turns/victory.ts';
import { scoreGameEnd } from './game-end.ts';
import { nextStep } from './next-step.ts';

const idleOn = <G extends Game>(ruleset: Rules<G>, board: Setup<G>) =>
  new Play(ruleset, setUp(ruleset, board), { type: 'idle' });

export const nextStepOn = <G extends Game>(ruleset: Rules<G>, board: Setup<G>): NextStep =>
  nextStep(idleOn(ruleset, board));

/** Ends the game as if its last round were over, whatever the option `scoring` says. It rolls and asks nothing. */
export function scoredAsItStands<G extends Game>(
  ruleset: Rules<G>,
  board: Setup<G>,
): { board: Board<G>; result: Result; steps: Step[] } {
  const play = idleOn(ruleset, board);
  const result = scoreGame(play);
  return { board: play.table.board, result, steps: play.steps };
}

/** The cost left on each side, as the board's result counted it, or as scoring the game now would. */
export function costsLeftOn<G extends Game>(ruleset: Rules<G>, board: Setup<G>): Record<string, number> {
  const play = idleOn(ruleset, board);
  if (!board.result) scoreGameEnd(play);
  return Object.fromEntries(costsLeft(play));
}
