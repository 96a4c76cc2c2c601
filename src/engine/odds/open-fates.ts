/** Models whose states `odds` keeps beside a branch, each by itself, rather than as a branch for every combination. */
import type Fraction from 'fraction.js';
import type { Board, Game, Model } from '../game.ts';
import { COST, type Work } from '../play/work.ts';
import { standInFor } from '../table/stand-in.ts';
import { CERTAIN } from './tally.ts';

/** One state that a model may be in. */
export interface Outlook {
  state: Model['state'];
  chance: Fraction;
}

/** A model's outlooks, by the JSON of their states. Their chances add up to 1. */
export type Fate = ReadonlyMap<string, Outlook>;

/** By the models' ids. On the branch's board, each is still as it was before its fate opened. */
export type OpenFates = ReadonlyMap<string, Fate>;

/** The fate of a model that is just as the board has it. */
export function certainOn<G extends Game>({ models }: Board<G>, id: string): Fate {
  const { state } = models.find((model) => model.id === id) as Model;
  return new Map([[JSON.stringify(state), { state, chance: CERTAIN }]]);
}

/** The fate that is each of these with its weight. */
export function blend(parts: Iterable<readonly [Fate, Fraction]>): Fate {
  const blended = new Map<string, Outlook>();
  for (const [fate, weight] of parts) {
    for (const [json, { state, chance }] of weight.n > 0n ? fate : []) {
      const [share, known] = [chance.mul(weight), blended.get(json)];
      blended.set(json, { state, chance: known ? share.add(known.chance) : share });
    }
  }
  return blended;
}

export const sizeOfFates = (fates: OpenFates): number => [...fates.values()].reduce((sum, { size }) => sum + size, 0);

export const withState = <G extends Game>(board: Board<G>, id: string, state: Model['state']): Board<G> => ({
  ...board,
  models: board.models.map((model) => (model.id === id && model.state !== state ? { ...model, state } : model)),
});

/** The rest of the action depends on these models, so their fates cannot stay open. With none named, no fate can. */
export class NotBystanders extends Error {
  readonly ids: readonly string[];

  constructor(ids: readonly string[] = []) {
    super();
    this.ids = ids;
  }
}

/** A board with stand-ins, for running one task. */
export interface Stage<G extends Game> {
  board: Board<G>;
  /** The board that the task left, without them. Throws if the task changed one, or read what is in doubt. */
  strike(after: Board<G>): Board<G>;
}

/** The fields of each model's state that its outlooks differ in, from each other or from the board. */
export class Doubts {
  readonly #fields = new Map<string, Set<string | symbol>>();
  /** It only grows, so what held at one count holds while that stays. */
  count = 0;
  readonly #work: Work;

  constructor(work: Work) {
    this.#work = work;
  }

  add({ id, state: before }: Model, after: Model['state']): void {
    const fields = this.#fields.get(id) ?? new Set();
    this.#fields.set(id, fields);
    for (const field of Object.keys({ ...before, ...after }) as (keyof Model['state'])[]) {
      if (before[field] === after[field] || fields.has(field)) continue;
      fields.add(field);
      this.count++;
    }
  }

  stage<G extends Game>(board: Board<G>, isOpen: (id: string) => boolean): Stage<G> {
    const needed = new Set<string>();
    const watched = (model: G['model']) => {
      const fields = this.#fields.get(model.id);
      this.#work.spend(COST.standIn);
      return standInFor(model, (field) => {
        if (field === undefined || fields?.has(field)) needed.add(model.id);
      });
    };
    const staged = { ...board, models: board.models.map((model) => (isOpen(model.id) ? watched(model) : model)) };
    const restored = (model: G['model'], index: number) => {
      if (model === staged.models[index]) return board.models[index] as G['model'];
      if (isOpen(model.id)) needed.add(model.id);
      return model;
    };
    const strike = (after: Board<G>) => {
      const struck = after === staged ? board : { ...after, models: after.models.map(restored) };
      if (needed.size > 0) throw new NotBystanders([...needed]);
      return struck;
    };
    return { board: staged, strike };
  }
}
