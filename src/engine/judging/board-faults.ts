/** What a schema cannot catch in a board: whether it could stand on a real table. */
import { type Fault, quote } from '../../input/input-error.ts';
import type { Game, ModelSetup, Setup } from '../game.ts';
import { objectivesOf } from '../match/objectives.ts';
import { referencesIn } from '../match/references.ts';
import { LIMITS } from '../schemas/limits.ts';
import { russian } from '../sentences/grammar.ts';
import { nameOf } from '../sentences/phrase.ts';
import { gapBetween, overlap, radiusOf } from '../table/measuring.ts';
import { isPlaced, sidesOf, sizeOf, type Table } from '../table/table.ts';
import { unknownId } from './ids.ts';

const MOST_OVERLAPS = 20;

/** The errors of those models that are at fault, with pointers from each model. */
function modelErrors<M>(models: readonly M[], isAtFault: (model: M) => boolean, errorsOf: (model: M) => Fault[]) {
  return models.filter(isAtFault).flatMap((model) =>
    errorsOf(model).map((fault) => ({
      ...fault,
      pointer: `/board/models/${models.indexOf(model)}${fault.pointer}`,
    })),
  );
}

export function unknownReferences(board: Setup): Fault[] {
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
export function lookalikeSides(board: Setup): Fault[] {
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

export function contradictions(board: Setup): Fault[] {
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
export function overlaps(models: readonly ModelSetup[]): Fault[] {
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

export function offTheTable<G extends Game>(table: Table<G>): Fault[] {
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
