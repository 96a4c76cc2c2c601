/** Reads an ability's name as a card prints it, and fills its parameters into its definition. */
import { type Definition, isOwnMatter, type Parameter, parameterIndex } from '../language/definition.ts';

/** Letter case, spaces and hyphens tell no two names apart. */
export const squeeze = (name: string): string => name.toLowerCase().replace(/[\s_\-\u2010-\u2015]/g, '');

export type Argument = number | string;

/** `Knock Prone (10)`, `kp10`, `Hatred: Brood` and `Squadlink (Brood, 3)` all split into a name and its arguments. */
export function split(printed: string): [name: string, args: string[]] {
  const plain = printed.normalize('NFKC');
  const start = plain.search(/[([:\d]/);
  if (start < 0) return [plain, []];
  const args = plain.slice(start).split(/[()[\],:]/);
  return [plain.slice(0, start), args.map((arg) => arg.trim()).filter(Boolean)];
}

function argumentFor({ type, among, default: usual }: Parameter, typed: string | undefined): Argument | undefined {
  if (typed === undefined) return usual;
  if (type === 'number') return /^\d{1,3}$/.test(typed) ? Number(typed) : undefined;
  return among ? among.find((word) => squeeze(word) === squeeze(typed)) : typed;
}

/** The values of its parameters, unless the card gives too many, too few or the wrong kind. */
export function argumentsFor({ takes = [] }: Definition, typed: readonly string[]): Argument[] | undefined {
  const args = takes.map((parameter, index) => argumentFor(parameter, typed[index]));
  return typed.length <= takes.length && args.every((arg) => arg !== undefined) ? args : undefined;
}

/** The value with each `$x`, `$y` and `$z` replaced. */
export function filledIn<T>(value: T, args: readonly Argument[]): T {
  if (args.length === 0 || value === undefined) return value;
  const argumentOf = (name: string) => args[parameterIndex(name)];
  const fill = (text: string) => argumentOf(text) ?? text.replace(/\$[xyz]/g, (name) => `${argumentOf(name) ?? name}`);
  const filled = (inner: unknown): unknown => {
    if (typeof inner === 'string') return fill(inner);
    if (typeof inner !== 'object' || inner === null) return inner;
    if (Array.isArray(inner)) return inner.map(filled);
    // A cost names its counters by keys.
    return Object.fromEntries(
      Object.entries(inner).map(([key, each]) => [fill(key), isOwnMatter(key) ? each : filled(each)]),
    );
  };
  return filled(value) as T;
}

/** How to print it, for a hint: `Knock Prone (x)`. */
export function printedForm({ id, takes = [] }: Definition): string {
  const name = id.replace(/(^|-)(\w)/g, (_, hyphen: string, letter: string) => (hyphen && ' ') + letter.toUpperCase());
  return name + takes.map(({ type }) => (type === 'number' ? ' (x)' : ' (keyword)')).join('');
}
