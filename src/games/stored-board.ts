import type { Board, Setup } from '../engine/game.ts';
import { setUp } from '../engine/judging/set-up.ts';
import type { OptionTable } from '../engine/rulebook/house-options.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { sidesOf } from '../engine/table/table.ts';
import { read } from '../input/reader.ts';

/** Validates a board and writes out its sides, turn and options, so that no later default can change the game. */
export function storedBoard(ruleset: Ruleset, setup: Setup): Board {
  const { board } = setUp(ruleset, setup);
  const defaults = Object.entries(ruleset.options as OptionTable)
    .filter(([, { isLater }]) => !isLater)
    .map(([name, option]) => [name, option.default]);
  return {
    ...board,
    sides: sidesOf(board),
    turn: board.turn ?? { round: 0 },
    options: { ...Object.fromEntries(defaults), ...board.options },
  };
}

export const sideIdsOf = (board: Board): string[] => sidesOf(board).map(({ id }) => id);

/** Holds any value to a ruleset's board schema. Errors point into `/board`, as they do for a request. */
export const readBoard = (ruleset: Ruleset, board: unknown): Setup =>
  (read(ruleset.schemas.legalActions, { board }) as { board: Setup }).board;
