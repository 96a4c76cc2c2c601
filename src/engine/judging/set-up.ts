/** From a request's board and action to those that rules can read. */
import { notBeside } from '../../input/details.ts';
import { refuse, withFaults } from '../../input/input-error.ts';
import { namingModels } from '../../input/model-names.ts';
import { readAbilities } from '../abilities/reading/set-up.ts';
import type { ActionRequest, Game, Setup } from '../game.ts';
import { openScores } from '../match/scores.ts';
import { settleNoHealth } from '../models/health.ts';
import { beginRequest } from '../play/once-a-request.ts';
import { Work } from '../play/work.ts';
import type { Rules } from '../rules.ts';
import { Table } from '../table/table.ts';
import { contradictions, lookalikeSides, offTheTable, overlaps, unknownReferences } from './board-faults.ts';
import { repeatedIds, unknownId } from './ids.ts';

function checkedTable<G extends Game>(ruleset: Rules<G>, board: Setup<G>): Table<G> {
  beginRequest();
  refuse('duplicate-id', [
    ...repeatedIds(board.models, '/board/models'),
    ...repeatedIds(board.terrain, '/board/terrain'),
    ...repeatedIds(board.sides, '/board/sides'),
    ...repeatedIds(board.scenario?.objectives, '/board/scenario/objectives'),
    ...repeatedIds(board.scenario?.abilities, '/board/scenario/abilities'),
  ]);
  const { models } = ruleset;
  for (const [index, model] of board.models.entries()) models.validate(model, `/board/models/${index}`);
  refuse('unknown-id', unknownReferences(board));
  refuse('invalid-board', [...contradictions(board), ...lookalikeSides(board)]);
  const readied = { ...board, models: board.models.map(models.ready) };
  const work = new Work(ruleset.workBudgets);
  const table = new Table<G>(readied, readAbilities(ruleset.language, readied, work), work);
  for (const model of readied.models)
    if (models.health(model) === 0 && !model.state.removed) settleNoHealth(table, model);
  refuse('invalid-board', [...offTheTable(table), ...overlaps(table.board.models)]);
  openScores(table);
  return table;
}

/** The only way from a request's board to one that rules can read. */
export function setUp<G extends Game>(ruleset: Rules<G>, board: Setup<G>): Table<G> {
  try {
    return checkedTable(ruleset, board);
  } catch (error) {
    throw withFaults(error, (faults) => namingModels({ board }, faults));
  }
}

export function checkAction<G extends Game>(
  ruleset: Rules<G>,
  table: Table<G>,
  { action, dice }: ActionRequest<G>,
): void {
  const { board } = table;
  refuse('unknown-id', [
    ...unknownId(action.actor, board.models, '/action/actor', 'model'),
    ...unknownId(action.target, board.models, '/action/target', 'model'),
    ...(action.side === undefined ? [] : unknownId(action.side, table.sides, '/action/side', 'side')),
  ]);
  ruleset.actions.validate(table, action);
  if (dice?.seed !== undefined && dice.faces) {
    refuse('invalid-request', [{ pointer: '/dice/faces', detail: notBeside('seed') }]);
  }
  const largest = Math.max(...ruleset.dice);
  const index = dice?.faces?.findIndex((face) => face > largest) ?? -1;
  if (index >= 0)
    refuse('invalid-face', [
      {
        pointer: `/dice/faces/${index}`,
        detail: {
          en: `is more than a d${largest} can show`,
          ru: `столько не бывает даже на d${largest}; укажите от 1 до ${largest}`,
        },
      },
    ]);
}
