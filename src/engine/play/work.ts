import { InputError } from '../../input/input-error.ts';
import { joined, type Translated } from '../../input/wording.ts';
import { LIMITS } from '../schemas/limits.ts';

/** What each kind of work costs, in units of roughly ten nanoseconds. `bench/limits.ts` checks the rates. */
export const COST = {
  /** Looking at one model or piece. */
  glance: 3,
  /** An exact test against one edge. */
  edge: 8,
  /** The same in a path search, whose loops are tighter. */
  pathEdge: 5,
  /** Sorting one face into its class, or any small change. */
  face: 40,
  modifier: 150,
  /** Reading one word of an ability. */
  word: 20,
  /** Making ready one clause or effect, for one model. */
  clause: 80,
  /** One character of a definition that is checked, or filled in with its parameters. */
  character: 8,
  /** Judging one option of a choice. */
  option: 500,
  /** A step, with its share of the reply. */
  step: 800,
  /** The share of that for a step that is never put into words. */
  unworded: 0.1,
  /** Finding the nearest known name. */
  spelling: 4000,
  /** Judging one action for `legal-actions`. */
  candidate: 3000,
  /** Reading one request of a batch, and what every reply holds. */
  batched: 6000,
  /** One character of a board or a patch that is written out. */
  written: 2,
  /** One branch of the odds, and what each die on the way there adds to its fractions. */
  branch: 1500,
  fractionDie: 25,
  /** Putting a stand-in on the board, for a model whose fate is open. */
  standIn: 80,
  /** One sum or product of short fractions. */
  fraction: 100,
  /** Drawing one face of an estimate. */
  seededDie: 80,
} as const;

const BUDGET = 48_000_000;

const TOO_COMPLEX = { en: 'Too complex: ', ru: 'Слишком сложно: ' };

export const tooComplex = (cause: Translated): InputError => new InputError('too-complex', joined(TOO_COMPLEX, cause));

export const tooMuchTerrain = (): InputError =>
  tooComplex({
    en: `a board has at most ${LIMITS.terrain} pieces of terrain`,
    ru: `элементов ландшафта на столе может быть не больше ${LIMITS.terrain}`,
  });

const OUT_OF_WORK = {
  en: 'this needs more work than one request may take. Use fewer models or attacks',
  ru: 'расчёт не помещается в один запрос. Уменьшите число моделей или атак',
};

/** The refusal of a request that has spent all its work, as against one that has met another limit. */
export class OutOfWork extends InputError {
  constructor(otherWay: Translated | '' = '') {
    super('too-complex', joined(TOO_COMPLEX, OUT_OF_WORK, otherWay));
  }
}

/** Is told of all work as it is spent, and may stop it by throwing. */
type Meter = (units: number) => void;

let meter: Meter | undefined;

/** Lets a server watch the work of this thread. One request may set up many tables, so no `Work` sees all of it. */
export function setMeter(next: Meter | undefined): void {
  meter = next;
}

/** Tells the meter of work that is done for no table, and so is held to no table's budget. */
export const report = (units: number): void => meter?.(units);

/** Counts a request's work. It is counted rather than timed, so that a request gets the same answer on any machine. */
export class Work {
  readonly #budget: number;
  #spent = 0;
  /** Shared with its forks. */
  #whole = { spent: 0 };

  constructor(budgets = 1) {
    this.#budget = budgets * BUDGET;
  }

  get shareSpent(): number {
    return this.#spent / this.#budget;
  }

  /** Whether it and its forks have together spent the budget. */
  get isWholeSpent(): boolean {
    return this.#whole.spent > this.#budget;
  }

  /** Goes on from what this has spent, as if no other fork spent anything. */
  fork(): Work {
    const fork = new Work(this.#budget / BUDGET);
    fork.#spent = this.#spent;
    fork.#whole = this.#whole;
    return fork;
  }

  /** Counts work that is no one ruling's, and so stops none. */
  addToWhole(units: number): void {
    report(units);
    this.#whole.spent += units;
  }

  spend(units: number): void {
    this.addToWhole(units);
    this.#spent += units;
    if (this.#spent > this.#budget) throw new OutOfWork();
  }
}
