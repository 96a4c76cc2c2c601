import Type, { type TOptional, type TSchema, type TUnsafe } from 'typebox';
import { flag, optional, words } from '../../input/vocabulary.ts';
import type { HouseRuling } from '../schemas/replies.ts';

export type OptionValue = HouseRuling['value'];

/** A point on which players could fairly disagree. */
export interface HouseOption<V extends OptionValue = OptionValue> {
  readonly rule: string;
  readonly default: V;
  /** Every value, unless it is a number. */
  readonly values?: readonly V[];
  readonly schema: TSchema;
  /** The version that brought it, and the value that rules as earlier versions did. */
  readonly added?: { readonly version: number; readonly before: V };
  /** This version of the rules did not have it yet, so no ruling lists it. */
  readonly isLater?: boolean;
}

export type OptionTable<O = Record<string, OptionValue>> = { readonly [K in keyof O]: HouseOption<O[K] & OptionValue> };
export type OptionValues<T extends OptionTable> = { -readonly [K in keyof T]: T[K]['default'] };

/** The first value is the default. */
export const wordOption = <const V extends string>(rule: string, values: readonly [V, ...V[]]): HouseOption<V> => ({
  rule,
  default: values[0],
  values,
  schema: words(values),
});

export const flagOption = (rule: string): HouseOption<boolean> => ({
  rule,
  default: false,
  values: [false, true],
  schema: flag(),
});

export const numberOption = (rule: string, value: number, schema: TSchema): HouseOption<number> => ({
  rule,
  default: value,
  schema,
});

/** An option that came with `version`. Earlier versions rule as `before` does. */
export const addedIn = <V extends OptionValue>(
  version: number,
  option: HouseOption<V>,
  before: NoInfer<V> = option.default,
): HouseOption<V> => ({ ...option, added: { version, before } });

/** The fields of `board.options`. */
export function optionFields<T extends OptionTable>(table: T) {
  const fields = Object.entries(table).map(([name, option]) => {
    const description = `See the rule \`${option.rule}\`. By default \`${option.default}\`.`;
    return [name, optional(Type.Unsafe({ ...option.schema, description }))];
  });
  return Object.fromEntries(fields) as { [K in keyof T]: TOptional<TUnsafe<T[K]['default']>> };
}

/** Reads a board's options, and remembers those that mattered. */
export class House<O> {
  readonly #table: OptionTable<O>;
  readonly #chosen: Partial<O>;
  readonly #mattered = new Set<keyof O & string>();

  constructor(table: OptionTable<O>, chosen: Partial<O> = {}) {
    this.#table = table;
    this.#chosen = chosen;
  }

  /** Whether this version of the rules has the option. */
  has(name: keyof O): boolean {
    return !this.#table[name].isLater;
  }

  /** The value, without saying that it mattered. */
  peek<K extends keyof O>(name: K): O[K] {
    return this.#chosen[name] ?? this.#table[name].default;
  }

  /** The value, which the ruling then lists. */
  apply<K extends keyof O & string>(name: K): O[K] {
    if (this.has(name)) this.#mattered.add(name);
    return this.peek(name);
  }

  /** What `decide` makes of the value. The ruling lists the option if another value would have decided otherwise. */
  weigh<K extends keyof O & string, R extends OptionValue>(name: K, decide: (value: O[K]) => R): R {
    const chosen = this.peek(name);
    const decision = decide(chosen);
    if (this.#table[name].values?.some((other) => other !== chosen && decide(other) !== decision)) this.apply(name);
    return decision;
  }

  rulings(): HouseRuling[] {
    return [...this.#mattered].map((option) => ({
      rule: this.#table[option].rule,
      option,
      value: this.peek(option) as OptionValue,
    }));
  }
}
