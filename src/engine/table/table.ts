import type { Point } from '../../geometry/point.ts';
import { mayReach, type Region } from '../../geometry/region.ts';
import { roundLength } from '../../geometry/rounding.ts';
import type { Segment } from '../../geometry/segment.ts';
import type { Place } from '../abilities/language/definition.ts';
import type { BoardAbilities } from '../abilities/reading/board-abilities.ts';
import type { Board, BoardOf, Game, ModelSetup, Placed, StatePatch } from '../game.ts';
import { withFields } from '../play/with-fields.ts';
import { COST, Work } from '../play/work.ts';
import type { Side } from '../schemas/board.ts';
import { distanceTo, radiusOf, type Spot } from './measuring.ts';
import { originalOf } from './stand-in.ts';
import { type Piece, piecesOf, withTranslatedName } from './terrain.ts';

const DEFAULT_SIZE = 48;

export const sizeOf = ({ table }: BoardOf<unknown>) => ({
  width: table?.width ?? DEFAULT_SIZE,
  depth: table?.depth ?? DEFAULT_SIZE,
});

export const isPlaced = <M extends ModelSetup>(model: M): model is M & Point =>
  model.x !== undefined && !model.state?.removed;

export const placeOf = ({ x, state }: ModelSetup): Place =>
  state?.removed ? 'removed' : x === undefined ? 'reserve' : 'table';

export function sidesOf(board: BoardOf<ModelSetup>): Side[] {
  return board.sides ?? [...new Set(board.models.map(({ side }) => side))].map((id) => ({ id }));
}

/** Fields set to `undefined` are left out, so that equal states are equal JSON. */
function patched<T>(original: T & object, patch: object): T {
  const merged: Record<string, unknown> = withFields(original as object, patch);
  if (!Object.values(merged).includes(undefined)) return merged as T;
  const result: Record<string, unknown> = {};
  for (const key in merged) if (merged[key] !== undefined) result[key] = merged[key];
  return result as T;
}

function indexed(models: readonly ModelSetup[]): ReadonlyMap<string, number> {
  const indexOf = new Map<string, number>();
  models.forEach(({ id }, index) => {
    indexOf.set(id, index);
  });
  return indexOf;
}

/** The board as it stands, and the questions that rules ask of it. A change makes a new board; none is ever mutated. */
export class Table<G extends Game = Game> {
  board: Board<G>;
  readonly abilities: BoardAbilities;
  readonly work: Work;
  readonly #indexOf: ReadonlyMap<string, number>;
  readonly #surveys = new Map<string, { a: Spot; b: Spot; pieces: readonly Piece[]; answer: unknown }>();
  #ground?: { terrain: Board<G>['terrain']; pieces: readonly Piece[] };

  constructor(board: Board<G>, abilities: BoardAbilities, work = new Work(), indexOf = indexed(board.models)) {
    this.board = board;
    this.abilities = abilities;
    this.work = work;
    this.#indexOf = indexOf;
  }

  /** A table for one more ruling on this board. Nothing that is done on it shows here, or on another fork. */
  fork(): Table<G> {
    const work = this.work.fork();
    const fork = new Table<G>(this.board, this.abilities.fork(work), work, this.#indexOf);
    fork.#ground = { terrain: this.board.terrain, pieces: this.pieces };
    return fork;
  }

  get pieces(): readonly Piece[] {
    const { terrain } = this.board;
    if (!this.#ground || this.#ground.terrain !== terrain)
      this.#ground = {
        terrain,
        pieces: terrain ? piecesOf(terrain).map((piece) => withTranslatedName(piece, this.abilities)) : [],
      };
    return this.#ground.pieces;
  }

  get sides(): Side[] {
    return sidesOf(this.board);
  }

  side(id: string): Side {
    return this.board.sides?.find((side) => side.id === id) ?? { id };
  }

  has(id: string): boolean {
    return this.#placeInList(id) >= 0;
  }

  /** The model with an id that the request's validation has vouched for. */
  model(id: string): G['model'] {
    const model = this.board.models[this.#placeInList(id)];
    if (!model) throw new Error(`No model has the id ${JSON.stringify(id)}`);
    return model;
  }

  /** The model as it is now, unless it is removed or in reserve. */
  placed(id: string): Placed<G> | undefined {
    const model = this.model(id);
    return isPlaced(model) ? model : undefined;
  }

  /** The models on the table, in board order. `odds` need not know the fate of those that do not count. */
  standing(counts?: (model: Placed<G>) => boolean): Placed<G>[] {
    this.work.spend(this.board.models.length * COST.glance);
    if (!counts) return this.board.models.filter(isPlaced);
    const hasPlace = (model: G['model']): model is Placed<G> => model.x !== undefined;
    return this.board.models.filter((model): model is Placed<G> => hasPlace(model) && counts(model) && isPlaced(model));
  }

  /**
   * The models that a blast may land on. For `odds` these include any that an earlier blast may have removed, so
   * whatever is done to each must be a task that first looks whether it is there.
   */
  exposed(): Placed<G>[] {
    this.work.spend(this.board.models.length * COST.glance);
    return this.board.models.filter((model): model is Placed<G> => isPlaced(originalOf(model)));
  }

  /** The other models within a distance of a base or point. */
  within(spot: Spot, distance: number, counts: (model: Placed<G>) => boolean = () => true): Placed<G>[] {
    const reach = radiusOf(spot) + distance + 0.1;
    const { x } = spot;
    const isNear = (model: Placed<G>) => Math.abs(model.x - x) - radiusOf(model) <= reach;
    return this.standing(
      (model) => isNear(model) && model.id !== spot.id && distanceTo(spot, model) <= distance && counts(model),
    );
  }

  touching(spot: Spot): Placed<G>[] {
    return this.within(spot, 0);
  }

  /** The enemies in contact with a model. */
  engaging(model: Placed<G>): Placed<G>[] {
    return this.within(model, 0, ({ side }) => side !== model.side);
  }

  /** The other models of `model`'s side that are in contact with `target`. */
  friendsTouching(model: G['model'], target: Spot): Placed<G>[] {
    return this.within(target, 0, ({ id, side }) => side === model.side && id !== model.id);
  }

  /** Those that may come within `margin` of a segment. It charges for `tests` exact tests of each. */
  near<T extends { region: Region }>(things: readonly T[], segment: Segment, margin: number, tests = 1): T[] {
    const found = things.filter(({ region }) => mayReach(region, segment, margin + 0.01));
    const edges = found.reduce((sum, { region }) => sum + (region.edges?.length ?? 1), 0);
    this.work.spend(things.length * COST.glance + edges * tests * COST.edge);
    return found;
  }

  /**
   * What the terrain alone decides about the line between two spots. The last answer of each kind is kept,
   * since every weapon and every roll of an action asks about the same line.
   */
  surveyed<T>(kind: string, a: Spot, b: Spot, survey: () => T): T {
    const isSame = (one: Spot, other: Spot) => one.x === other.x && one.y === other.y && one.base === other.base;
    let last = this.#surveys.get(kind);
    if (last?.pieces !== this.pieces || !isSame(last.a, a) || !isSame(last.b, b)) {
      last = { a, b, pieces: this.pieces, answer: survey() };
      this.#surveys.set(kind, last);
    }
    return last.answer as T;
  }

  /** How far a base hangs over the table's edge, unrounded: negative when it is clear of it. */
  overhang({ x, y, base }: Point & { base?: number }): number {
    const { width, depth } = sizeOf(this.board);
    return radiusOf({ base }) - Math.min(x, y, width - x, depth - y);
  }

  holds(spot: Point & { base?: number }): boolean {
    return roundLength(this.overhang(spot)) <= 0;
  }

  set(patch: Partial<Board<G>>): void {
    this.board = patched(this.board, patch);
  }

  update(id: string, patch: StatePatch<G>): void {
    const model = this.model(id);
    this.#replace({ ...model, state: patched(model.state, patch) });
  }

  moveTo(id: string, { x, y }: Point): void {
    this.#replace({ ...this.model(id), x, y });
  }

  /** Changes a model's card, or takes it off the table by clearing its position. */
  rewrite(id: string, patch: Partial<ModelSetup>): void {
    this.#replace(patched(this.model(id), patch));
  }

  add(model: G['model']): void {
    this.work.spend(this.board.models.length + COST.face);
    this.board = { ...this.board, models: [...this.board.models, model] };
  }

  /** A model that an ability has added is not in the index, since `odds` may go back to before it came. */
  #placeInList(id: string): number {
    return this.#indexOf.get(id) ?? this.board.models.findLastIndex((model) => model.id === id);
  }

  #replace(model: G['model']): void {
    this.work.spend(this.board.models.length + COST.face);
    this.board = { ...this.board, models: this.board.models.with(this.#placeInList(model.id), model) };
  }
}
