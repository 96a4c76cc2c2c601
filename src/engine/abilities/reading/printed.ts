/** Reads an ability's name as a card prints it, and fills its parameters into its definition. */
import { type Definition, isCallersJson, PARAMETERS, type Parameter, parameterIndex } from '../language/definition.ts';
import { remembered } from './remembered.ts';

/** Letter case, spaces and hyphens tell no two names apart. */
export const nameKey = remembered((name) => name.toLowerCase().replace(/[\s_\-\u2010-\u2015]/g, ''));

/** Nor, in the name of an ability, do apostrophes, other punctuation, or the dots of ё. */
export const abilityKey = remembered((name) =>
  nameKey(name.replace(/[´ʼ]/g, '').normalize('NFKC'))
    .replace(/['`"‘’‚“”„«».,;!?*]/g, '')
    .replaceAll('ё', 'е'),
);

export type Argument = number | string;

const ARGUMENTS_START = /[([:\d]/;
/** `+2 AS` is read as `AS Bonus (2)`. */
const BONUS = /^ ?\+ ?(\d+) ?([a-z]+) ?$/i;
const trimmed = (args: readonly string[]) => args.map((arg) => arg.trim()).filter(Boolean);

/** Commas and brackets part the arguments, but those within an argument's own brackets stay in it. */
function outermost(text: string): string[] {
  const args = [''];
  const own = /^[([]/.test(text) ? 1 : 0;
  let depth = 0;
  for (const letter of text.replace(/^:/, '')) {
    if ('(['.includes(letter)) depth++;
    if (depth <= own && '()[],'.includes(letter)) args.push('');
    else args[args.length - 1] += letter;
    if (')]'.includes(letter)) depth--;
  }
  return args;
}

/** Whether an argument can have brackets or a colon of its own, as in `Order (Pack) (Knockdown (12))`. */
const nests = ({ type }: Parameter) => type === 'ability' || type === 'name' || type === 'text';

/** `Knock Prone (10)`, `kp10`, `Hatred: Brood` and `Squadlink (Brood, 3)` all split into a name and its arguments. */
export function split(printed: string, takes: readonly Parameter[] = []): [name: string, args: string[]] {
  const plain = printed.normalize('NFKC');
  const [, bonus, stat] = BONUS.exec(plain) ?? [];
  if (bonus) return [`${stat} bonus`, [bonus]];
  const start = plain.search(ARGUMENTS_START);
  if (start < 0) return [plain, []];
  const rest = plain.slice(start);
  return [plain.slice(0, start), trimmed(takes.some(nests) ? outermost(rest) : rest.split(/[()[\],:]/))];
}

function argumentFor({ type, among, default: usual }: Parameter, typed: string | undefined): Argument | undefined {
  if (typed === undefined) return usual;
  if (type === 'number') return /^\d{1,3}$/.test(typed) ? Number(typed) : undefined;
  return among ? among.find((word) => nameKey(word) === nameKey(typed)) : typed;
}

/** The parameter that an argument is for: the last one takes all that are left, if it takes `many`. */
export const parameterAt = (takes: readonly Parameter[], index: number): Parameter | undefined =>
  takes[index] ?? (takes.at(-1)?.many ? takes.at(-1) : undefined);

/** The values of its parameters, unless the card gives too many, too few or the wrong kind. */
export function argumentsFor({ takes = [] }: Definition, typed: readonly string[]): Argument[] | undefined {
  const args = Array.from({ length: Math.max(takes.length, typed.length) }, (_, index) => {
    const parameter = parameterAt(takes, index);
    return parameter && argumentFor(parameter, typed[index]);
  });
  return args.every((arg) => arg !== undefined) ? args : undefined;
}

/** Whether the value holds the parameter, other than within a list. */
function holdsOutright(value: unknown, parameter: string): boolean {
  if (typeof value === 'string') return value.includes(parameter);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return Object.entries(value).some(([key, inner]) => key === parameter || holdsOutright(inner, parameter));
}

/** Its clauses with each `$x`, `$y` and `$z` replaced. The innermost item of a list that holds a parameter with many values comes once for each. */
export function filledIn({ clauses, takes = [] }: Definition, args: readonly Argument[]): Definition['clauses'] {
  if (args.length === 0 || clauses === undefined) return clauses;
  const last = takes.length - 1;
  const filled = (inner: unknown, values: readonly Argument[]): unknown => {
    const argumentOf = (name: string) => values[parameterIndex(name)];
    const fill = (text: string) =>
      argumentOf(text) ?? text.replace(/\$[xyz]/g, (name) => `${argumentOf(name) ?? name}`);
    if (typeof inner === 'string') return fill(inner);
    if (typeof inner !== 'object' || inner === null) return inner;
    if (Array.isArray(inner)) {
      return inner.flatMap((item) =>
        values.length > takes.length && holdsOutright(item, PARAMETERS[last] ?? '')
          ? values.slice(last).map((value) => filled(item, [...values.slice(0, last), value]))
          : [filled(item, values)],
      );
    }
    // A cost names its counters by keys.
    return Object.fromEntries(
      Object.entries(inner).map(([key, each]) => [fill(key), isCallersJson(key) ? each : filled(each, values)]),
    );
  };
  return filled(clauses, args) as Definition['clauses'];
}

const PLACEHOLDERS = {
  number: 'x',
  keyword: 'keyword',
  counter: 'keyword',
  ability: 'ability',
  name: 'name',
  text: 'text',
};

/** How to print it, for a hint: `Knock Prone (x)`. Without a `name`, one is made from its id. */
export function printedForm({ id, takes = [] }: Definition, name?: string): string {
  const ofId = id.replace(/(^|-)(\w)/g, (_, hyphen: string, letter: string) => (hyphen && ' ') + letter.toUpperCase());
  return (name ?? ofId) + takes.map(({ type }) => ` (${PLACEHOLDERS[type]})`).join('');
}
