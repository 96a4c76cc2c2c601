import { expect } from 'vitest';
import { atVersion } from '../../src/engine/rulebook/versions.ts';
import { games } from '../../src/rulesets/index.ts';
import { rulings } from '../../src/rulings.ts';
import { post } from './api.ts';
import { expectSumsToAddUp, sumOf } from './promises.ts';

/** A ruling, with short ways to look into it. */
function inspect(ruling) {
  const rollsFor = (purpose) => ruling.steps.filter((step) => step.type === 'roll' && step.purpose === purpose);
  return {
    ...ruling,
    /** The roll steps of one purpose. */
    rollsFor,
    /** The sum of the modifiers that one rule gives to the first roll of a purpose. */
    by: (rule, purpose) => sumOf(rollsFor(purpose)[0].modifiers.filter((modifier) => modifier.rule === rule)),
    model: (id) => ruling.board.models.find((model) => model.id === id),
    purposes: ruling.rolls.map(({ purpose }) => purpose),
    broken: [...new Set(ruling.violations?.map(({ rule }) => rule))].sort(),
    options: ruling.houseRulings.map(({ option }) => option).sort(),
  };
}

/** `rule(models or board, action, faces, choices)` posts to a ruleset's `resolve`, and expects a ruling. */
export const rulerOf =
  (ruleset) =>
  async (board, action, faces = [], choices = undefined) => {
    const request = { board: Array.isArray(board) ? { models: board } : board, action, dice: { faces }, choices };
    const { status, body } = await post(`/v1/${ruleset}/resolve`, request);
    expect(status, JSON.stringify(body)).toBe(200);
    expectSumsToAddUp(body);
    return inspect(body);
  };

/** As `rulerOf`, under the version by which the oldest games are replayed. */
export const firstRulerOf =
  (ruleset) =>
  (board, action, faces = [], choices = undefined) => {
    const request = { board: Array.isArray(board) ? { models: board } : board, action, dice: { faces }, choices };
    return inspect(rulings.resolve(atVersion(games[ruleset], 1), request, 'en'));
  };
