import { nearestName } from '../input/nearest.ts';
import type { Unapplied } from './schemas/replies.ts';

/** How a card prints an ability. */
export interface AbilityForm {
  /** Its rule id, which is its name in lower case with hyphens. */
  readonly rule: string;
  readonly short?: string;
  /** What follows the name in brackets, in order. A list gives the words allowed. */
  readonly takes?: readonly ('number' | 'keyword' | readonly string[])[];
}

/** An ability as one card has it: `x` is its number and `keyword` its word, where it takes them. */
export interface Held<A> {
  readonly ability: A;
  readonly x: number;
  readonly keyword: string;
}

/** Letter case, spaces and hyphens tell no two names apart. */
export const squeeze = (name: string): string => name.toLowerCase().replace(/[\s_\-\u2010-\u2015]/g, '');

/** `Knock Prone (10)`, `kp10`, `Hatred: Brood` and `Squadlink (Brood, 3)` all split into a name and its arguments. */
function split(printed: string): [name: string, args: string[]] {
  const plain = printed.normalize('NFKC');
  const start = plain.search(/[([:\d]/);
  if (start < 0) return [plain, []];
  const args = plain.slice(start).split(/[()[\],:]/);
  return [plain.slice(0, start), args.map((arg) => arg.trim()).filter(Boolean)];
}

function printedForm({ rule, takes = [] }: AbilityForm): string {
  const name = rule.replace(
    /(^|-)(\w)/g,
    (_, hyphen: string, letter: string) => (hyphen && ' ') + letter.toUpperCase(),
  );
  return name + takes.map((kind) => (kind === 'number' ? ' (x)' : ' (keyword)')).join('');
}

/** Reads the abilities that cards print, and tells which it does not know. */
export class AbilityReader<A extends AbilityForm> {
  readonly #known: readonly A[];
  readonly #byName: ReadonlyMap<string, A>;
  readonly #cache = new WeakMap<readonly string[], Held<A>[]>();

  constructor(known: readonly A[]) {
    this.#known = known;
    const namesOf = (ability: A) =>
      [ability.rule, ability.short ?? ability.rule].map((name) => [squeeze(name), ability] as const);
    this.#byName = new Map(known.flatMap(namesOf));
  }

  #readOne(printed: string): Held<A> | undefined {
    const [name, args] = split(printed);
    const ability = this.#byName.get(squeeze(name));
    const takes = ability?.takes ?? [];
    if (!ability || args.length !== takes.length) return undefined;
    const held = { ability, x: 0, keyword: '' };
    for (const [index, kind] of takes.entries()) {
      const arg = args[index] ?? '';
      if (kind === 'number' ? !/^\d{1,3}$/.test(arg) : kind !== 'keyword' && !kind.includes(squeeze(arg)))
        return undefined;
      if (kind === 'number') held.x = Number(arg);
      else held.keyword = squeeze(arg);
    }
    return held;
  }

  /** The known abilities of a list, in the order of their definitions. One printed twice counts once, at its best. */
  read(printed: readonly string[] | undefined): readonly Held<A>[] {
    if (!printed?.length) return [];
    let held = this.#cache.get(printed);
    if (!held) {
      held = this.merge(printed.flatMap((word) => this.#readOne(word) ?? []));
      this.#cache.set(printed, held);
    }
    return held;
  }

  merge(held: readonly Held<A>[]): Held<A>[] {
    const rank = ({ ability }: Held<A>) => this.#known.indexOf(ability);
    const sorted = held.toSorted((a, b) => rank(a) - rank(b) || b.x - a.x);
    const isSame = (a: Held<A>, b: Held<A>) => a.ability === b.ability && a.keyword === b.keyword;
    return sorted.filter((one, index) => sorted.findIndex((other) => isSame(one, other)) === index);
  }

  unknown(model: string, printed: readonly string[] = []): Unapplied[] {
    return printed
      .filter((ability) => !this.#readOne(ability))
      .map((ability) => {
        const sameName = this.#byName.get(squeeze(split(ability)[0]));
        return {
          model,
          ability,
          nearest: sameName ? printedForm(sameName) : nearestName(ability, this.#known.map(printedForm)),
        };
      });
  }
}
