import { resolve } from '../../src/engine/judging/resolve.ts';
import { atVersion } from '../../src/engine/rulebook/versions.ts';
import { games } from '../../src/rulesets/index.ts';

/** `rule(models or board, action, faces, choices)` gives a ruling, as data, under an earlier version of a ruleset. */
export const rulerAt =
  (ruleset, version) =>
  (board, action, faces = [], choices = undefined) =>
    resolve(atVersion(games[ruleset], version), {
      board: Array.isArray(board) ? { models: board } : board,
      action,
      dice: { faces },
      choices,
    });
