/** Which models bear clauses that reach others, so that a question about one model need not go through them all. */
import type { Model } from '../../game.ts';
import type { Clauses, Key } from './clauses.ts';

export interface Bearer {
  /** Its place among the board's models. */
  index: number;
  /** None of its clauses with the key holds for a model that is farther off, in inches. */
  range: number;
}

const holdSame = (a: Model, b: Model | undefined) =>
  a === b ||
  (a.abilities === b?.abilities &&
    a.weapons === b?.weapons &&
    a.state.counters === b?.state.counters &&
    a.state.granted === b?.state.granted);

export class Bearers {
  #models: readonly Model[];
  readonly #byKey = new Map<Key, Bearer[]>();

  /** `eachHeld` visits all the clauses that a model holds by itself. */
  constructor(models: readonly Model[], eachHeld: (model: Model, visit: (clauses: Clauses) => void) => void) {
    this.#models = models;
    models.forEach((model, index) => {
      eachHeld(model, (clauses) => this.#add(index, clauses));
    });
  }

  /** Whether it is as true of these models. */
  fits(models: readonly Model[]): boolean {
    const known = this.#models;
    if (models === known) return true;
    if (models.length !== known.length || !models.every((model, index) => holdSame(model, known[index]))) return false;
    this.#models = models;
    return true;
  }

  /** In board order. */
  of(key: Key): readonly Bearer[] {
    return this.#byKey.get(key) ?? [];
  }

  #add(index: number, { ranges }: Clauses): void {
    for (const { key, range } of ranges) {
      const bearers = this.#byKey.get(key) ?? [];
      const last = bearers.at(-1);
      if (!last) this.#byKey.set(key, bearers);
      if (last?.index === index) last.range = Math.max(last.range, range);
      else bearers.push({ index, range });
    }
  }
}
