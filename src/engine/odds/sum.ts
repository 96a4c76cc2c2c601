import Fraction from 'fraction.js';

/** Adds up many fractions over few denominators, and reduces only the total. */
export class Sum {
  readonly #byDenominator = new Map<bigint, bigint>();

  add({ n, d }: Fraction): void {
    this.#byDenominator.set(d, n + (this.#byDenominator.get(d) ?? 0n));
  }

  get total(): Fraction {
    return [...this.#byDenominator].reduce((sum, [d, n]) => sum.add(new Fraction(n, d)), new Fraction(0));
  }
}
