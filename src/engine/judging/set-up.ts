/** Checks what a schema cannot: that ids name something, and that the board could stand on a real table. */

import { notBeside } from '../../input/details.ts';
import { type Fault, quote, refuse, withFaults } from '../../input/input-error.ts';
import { namingModels } from '../../input/model-names.ts';
import { suggestion } from '../../input/nearest.ts';
import { joined } from '../../input/wording.ts';
import { readAbilities } from '../abilities/reading/set-up.ts';
import type { ActionRequest, Game, ModelSetup, Setup } from '../game.ts';
import { objectivesOf } from '../match/objectives.ts';
import { referencesIn } from '../match/references.ts';
import { openScores } from '../match/scores.ts';
import { settleNoHealth } from '../models/health.ts';
import { beginRequest } from '../play/once-a-request.ts';
import { Work } from '../play/work.ts';
import type { Rules } from '../rules.ts';
import { LIMITS } from '../schemas/limits.ts';
import { russian } from '../sentences/grammar.ts';
import { type Named, nameOf } from '../sentences/phrase.ts';
import { gapBetween, overlap, radiusOf } from '../table/measuring.ts';
import { isPlaced, sidesOf, sizeOf, Table } from '../table/table.ts';

const MOST_OVERLAPS = 20;

export function repeatedIds(things: readonly { id: string }[] | undefined, pointer: string): Fault[] {
  if (!things || things.length < 2 || (things.length === 2 && things[0]?.id !== things[1]?.id)) return [];
  const seen = new Set<string>();
  const errors: Fault[] = [];
  for (const [index, { id }] of things.entries()) {
    if (seen.has(id))
      errors.push({
        pointer: `${pointer}/${index}/id`,
        detail: { en: `repeats the id ${quote(id)}`, ru: `id ${quote(id)} уже занят; дайте другой` },
      });
    seen.add(id);
  }
  return errors;
}

const KINDS = {
  model: 'модели',
  side: 'стороны',
  objective: 'цели сценария',
  'weapon of the actor': 'у действующей модели оружия',
  'mode of that weapon': 'у этого оружия режима',
  "mode of the actor's weapons": 'у оружия действующей модели режима',
};

/** An error if `id` is given and is not among the things, which are of the kind `what`. */
export function unknownId(
  id: string | undefined,
  things: readonly Named[],
  pointer: string,
  what: keyof typeof KINDS,
): Fault[] {
  if (id === undefined || things.some((thing) => thing.id === id)) return [];
  const known = things.map((thing) => thing.id);
  const fault = { en: `is ${quote(id)}, which is the id of no ${what}`, ru: `нет ${KINDS[what]} с id ${quote(id)}` };
  const meant = things.find(({ name }) => name?.toLowerCase() === id.toLowerCase());
  const fix = meant && {
    en: `That is a name; write its id, ${quote(meant.id)}`,
    ru: `Это имя; укажите id: ${quote(meant.id)}`,
  };
  return [{ pointer, detail: joined(fault, suggestion(id, known)), fix }];
}

/** The errors of those models that are at fault, with pointers from each model. */
function modelErrors<M>(models: readonly M[], isAtFault: (model: M) => boolean, errorsOf: (model: M) => Fault[]) {
  return models.filter(isAtFault).flatMap((model) =>
    errorsOf(model).map((fault) => ({
      ...fault,
      pointer: `/board/models/${models.indexOf(model)}${fault.pointer}`,
    })),
  );
}

function unknownReferences(board: Setup): Fault[] {
  const { models, turn, result } = board;
  const sides = sidesOf(board);
  const sideIds = sides.map(({ id }) => id);
  return [
    ...modelErrors(
      models,
      ({ side }) => !sideIds.includes(side),
      ({ side }) => unknownId(side, sides, '/side', 'side'),
    ),
    ...unknownId(turn?.side, sides, '/board/turn/side', 'side'),
    ...unknownId(turn?.active, models, '/board/turn/active', 'model'),
    ...unknownId(result?.winner, sides, '/board/result/winner', 'side'),
    ...referencesIn(board).flatMap(({ id, pointer, names }) =>
      unknownId(id, { side: sides, model: models, objective: objectivesOf(board) }[names], pointer, names),
    ),
  ];
}

const plainSpelling = (id: string) =>
  id
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .replace(/[\s\p{Cf}]/gu, '');

/** Such ids are far likelier a slip than two sides. `sides` says otherwise, and a stored board always has it. */
function lookalikeSides(board: Setup): Fault[] {
  if (board.sides) return [];
  const firstSpelled = new Map<string, string>();
  return sidesOf(board).flatMap(({ id }) => {
    const spelling = plainSpelling(id);
    const first = firstSpelled.get(spelling) ?? id;
    firstSpelled.set(spelling, first);
    if (first === id) return [];
    const pointer = `/board/models/${board.models.findIndex(({ side }) => side === id)}/side`;
    const fault = `is ${quote(id)}, which differs from the side ${quote(first)} only by case, spaces or Unicode form`;
    return [
      {
        pointer,
        detail: {
          en: `${fault}: spell them alike, or list both in "sides"`,
          ru: `${quote(id)} отличается от стороны ${quote(first)} только регистром, пробелами или формой Unicode: напишите одинаково или перечислите обе в "sides"`,
        },
      },
    ];
  });
}

function contradictions(board: Setup): Fault[] {
  const { models, turn } = board;
  const detail = {
    en: 'is required: give both coordinates, or neither for a reserve',
    ru: 'нужно указать: задайте обе координаты или ни одной, если модель в резерве',
  };
  const errors = modelErrors(
    models,
    ({ x, y }) => (x === undefined) !== (y === undefined),
    ({ x }) => [{ pointer: x === undefined ? '/x' : '/y', detail }],
  );
  if (turn?.active !== undefined && models.find(({ id }) => id === turn.active)?.side !== turn.side) {
    errors.push({
      pointer: '/board/turn/active',
      detail: { en: 'must be a model of "turn.side"', ru: 'укажите модель стороны "turn.side"' },
    });
  }
  if (sidesOf(board).length > LIMITS.sides) {
    errors.push({
      pointer: '/board/models',
      detail: {
        en: `must belong to at most ${LIMITS.sides} sides`,
        ru: `сторон у моделей может быть не больше ${LIMITS.sides}`,
      },
    });
  }
  return errors;
}

/** Sweeps from left to right, so that only neighbors are compared. */
function overlaps(models: readonly ModelSetup[]): Fault[] {
  const bases = models
    .filter(isPlaced)
    .map((model) => {
      const { x, y } = model;
      const radius = radiusOf(model);
      return { model, y, radius, left: x - radius, right: x + radius };
    })
    .sort((a, b) => a.left - b.left);
  const errors: Fault[] = [];
  for (const [index, { model, y, radius, right }] of bases.entries()) {
    for (let next = index + 1, other = bases[next]; other && other.left < right; other = bases[++next]) {
      const isNear = Math.abs(other.y - y) < radius + other.radius;
      if (!isNear || !overlap(model, other.model)) continue;
      const [first, second] =
        models.indexOf(model) < models.indexOf(other.model) ? [model, other.model] : [other.model, model];
      const by = -gapBetween(first, second);
      const detail = {
        en: `(${quote(second.id)}) overlaps the base of ${quote(first.id)} by ${by}"`,
        ru: `база заходит на базу модели ${quote(nameOf(first))} на ${russian.inches(by)}`,
      };
      const fix = {
        en: `Move it ${by}" further from ${quote(nameOf(first))}`,
        ru: `Отодвиньте её на ${russian.inches(by)}`,
      };
      if (errors.push({ pointer: `/board/models/${models.indexOf(second)}`, detail, fix }) >= MOST_OVERLAPS)
        return errors;
    }
  }
  return errors;
}

function offTheTable<G extends Game>(table: Table<G>): Fault[] {
  const { width, depth } = sizeOf(table.board);
  const fix = {
    en: 'Move it onto the table, whose corner is at x=0, y=0, or give a larger "table"',
    ru: 'Сдвиньте её на стол (его угол — x=0, y=0) или задайте "table" побольше',
  };
  const objectives = objectivesOf(table.board).flatMap(({ id, x, y }, index) =>
    table.holds({ x, y, base: 0 })
      ? []
      : {
          pointer: `/board/scenario/objectives/${index}`,
          detail: {
            en: `(${quote(id)}) is off the ${width}" by ${depth}" table`,
            ru: `цель ${quote(id)} лежит за краем стола ${width}" на ${depth}"`,
          },
          fix,
        },
  );
  const models = modelErrors(
    table.board.models,
    (model) => isPlaced(model) && !table.holds(model),
    ({ id }) => [
      {
        pointer: '',
        detail: {
          en: `(${quote(id)}) has part of its base off the ${width}" by ${depth}" table`,
          ru: `база выходит за край стола ${width}" на ${depth}"`,
        },
        fix,
      },
    ],
  );
  return [...models, ...objectives];
}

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
