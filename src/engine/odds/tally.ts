import Fraction from 'fraction.js';
import type { Board, Game } from '../game.ts';
import type { Rules } from '../rules.ts';
import type { Chance, ModelOdds } from '../schemas/advice.ts';

const NEVER = new Fraction(0);
export const CERTAIN = new Fraction(1);

/** The nearest float, even where numerator and denominator are too long to be floats themselves. */
function floatOf({ n, d }: Fraction): number {
  const excess = BigInt(Math.max(0, d.toString(2).length - 900));
  return Number(n >> excess) / Number(d >> excess);
}

const chanceOf = (chance: Fraction): Chance => ({ fraction: `${chance.n}/${chance.d}`, value: floatOf(chance) });

interface Fate {
  loses: Map<number, Fraction>;
  removed: Fraction;
}

/** Adds up what becomes of each model over the ways that an action can end. */
export class Tally<G extends Game> {
  readonly #ruleset: Rules<G>;
  readonly start: Board<G>;
  readonly #fates = new Map<string, Fate>();
  /** Stays undefined if the action makes no attack or test. */
  #success?: Fraction;
  #samples = 0;

  constructor(ruleset: Rules<G>, start: Board<G>) {
    this.#ruleset = ruleset;
    this.start = start;
  }

  /** Counts the models that `isSettled` picks, as they are on `board`. Returns how many were harmed. */
  add(board: Board<G>, chance: Fraction, isSettled: (id: string) => boolean): number {
    const { health } = this.#ruleset.models;
    let harmed = 0;
    for (const [index, model] of board.models.entries()) {
      const before = this.start.models[index] ?? model;
      if (model === before || !isSettled(model.id)) continue;
      const lost = health(before) - health(model);
      const isRemoved = model.state.removed && !before.state.removed;
      if (lost <= 0 && !isRemoved) continue;
      const fate = this.#fates.get(model.id) ?? { loses: new Map<number, Fraction>(), removed: NEVER };
      if (lost > 0) fate.loses.set(lost, chance.add(fate.loses.get(lost) ?? NEVER));
      if (isRemoved) fate.removed = fate.removed.add(chance);
      this.#fates.set(model.id, fate);
      harmed++;
    }
    return harmed;
  }

  addAttempt(succeeded: boolean, chance: Fraction): void {
    this.#success = (this.#success ?? NEVER).add(succeeded ? chance : NEVER);
  }

  /** Counts one ending of a sample, in which all weigh the same. */
  addSample(board: Board<G>, succeeded?: boolean): void {
    this.#samples++;
    this.add(board, CERTAIN, () => true);
    if (succeeded !== undefined) this.addAttempt(succeeded, CERTAIN);
  }

  #share(weight: Fraction): Fraction {
    return this.#samples > 0 ? weight.div(this.#samples) : weight;
  }

  success(): Chance {
    return chanceOf(this.#success ? this.#share(this.#success) : CERTAIN);
  }

  /** In board order. */
  models(): ModelOdds[] {
    return this.start.models.flatMap(({ id, name }) => {
      const fate = this.#fates.get(id);
      if (!fate) return [];
      const losses = [...fate.loses]
        .map(([amount, weight]) => [amount, this.#share(weight)] as const)
        .sort(([a], [b]) => a - b);
      const unharmed = losses.reduce((rest, [, chance]) => rest.sub(chance), CERTAIN);
      const expected = losses.reduce((sum, [amount, chance]) => sum.add(chance.mul(amount)), NEVER);
      const loses = [[0, unharmed] as const, ...losses]
        .filter(([, chance]) => chance.n > 0n)
        .map(([amount, chance]) => ({ amount, chance: chanceOf(chance) }));
      return [
        {
          id,
          ...(name !== undefined && { name }),
          loses,
          expected: floatOf(expected),
          removed: chanceOf(this.#share(fate.removed)),
        },
      ];
    });
  }
}
