import Type, { type TOptional, type TSchema, type TUnsafe } from 'typebox';
import { flag, optional, words } from '../../input/vocabulary.ts';
import type { Language, Translated } from '../../input/wording.ts';
import type { HouseRuling } from '../schemas/replies.ts';

export type OptionValue = HouseRuling['value'];

/** A name for players, and one line of meaning. */
interface Gloss {
  readonly title: Translated;
  readonly text: Translated;
}

export interface Meaning<V = OptionValue> extends Gloss {
  readonly value: V;
}

/** A point on which players could fairly disagree. */
export interface HouseOption<V extends OptionValue = OptionValue> {
  readonly rule: string;
  readonly title: Translated;
  /** What a number stands for. */
  readonly text?: Translated;
  readonly default: V;
  /** Every value, unless it is a number. */
  readonly values?: readonly V[];
  readonly meanings?: readonly Meaning<V>[];
  readonly schema: TSchema;
  /** The version that brought it, and the value that rules as earlier versions did. */
  readonly added?: { readonly version: number; readonly before: V };
  /** This version of the rules did not have it yet, so no ruling lists it. */
  readonly isLater?: boolean;
}

export type OptionTable<O = Record<string, OptionValue>> = { readonly [K in keyof O]: HouseOption<O[K] & OptionValue> };
export type OptionValues<T extends OptionTable> = { -readonly [K in keyof T]: T[K]['default'] };

/** The first value is the default. */
export function wordOption<const V extends string>(
  rule: string,
  title: Translated,
  meanings: readonly [Meaning<V>, ...Meaning<V>[]],
): HouseOption<V> {
  const values = meanings.map(({ value }) => value);
  return { rule, title, default: meanings[0].value, values, meanings, schema: words(values) };
}

export const flagOption = (
  rule: string,
  title: Translated,
  { off, on }: Record<'off' | 'on', Translated>,
): HouseOption<boolean> => ({
  rule,
  title,
  default: false,
  values: [false, true],
  meanings: [
    { value: false, title: { en: 'no', ru: 'нет' }, text: off },
    { value: true, title: { en: 'yes', ru: 'да' }, text: on },
  ],
  schema: flag(),
});

export const numberOption = (rule: string, value: number, schema: TSchema, gloss: Gloss): HouseOption<number> => ({
  rule,
  ...gloss,
  default: value,
  schema,
});

/** The option's title, and what each value means. */
function optionInWords({ title, text, meanings = [] }: HouseOption, language: Language): string {
  const values = meanings.map((each) => `\`${each.value}\` (${each.title[language]}): ${each.text[language]}`);
  return [`${title[language]}.`, ...(text ? [text[language]] : values)].join(' ');
}

/** An option that came with `version`. Earlier versions rule as `before` does. */
export const addedIn = <V extends OptionValue>(
  version: number,
  option: HouseOption<V>,
  before: NoInfer<V> = option.default,
): HouseOption<V> => ({ ...option, added: { version, before } });

/** The fields of `board.options`. */
export function optionFields<T extends OptionTable>(table: T) {
  const fields = Object.entries(table).map(([name, option]) => {
    const description = `${optionInWords(option, 'en')} See the rule \`${option.rule}\`. By default \`${option.default}\`.\n\n${optionInWords(option, 'ru')}`;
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
