import { nearestName } from '../input/nearest.ts';
import type { Unapplied } from './schemas/replies.ts';

/** How a card prints an ability. */
export interface AbilityForm {
  /** Its rule id, which is its name in lower case with hyphens. */
  readonly rule: string;
  readonly short?: string;
  /** The first version that knew it, if not version 1. To earlier ones it is unknown. */
  readonly since?: number;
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

/** The lists of abilities that an earlier version reads. Marking the list spares every rule passing the version. */
const listVersions = new WeakMap<readonly string[], number>();

/** A copy of a model whose lists of `abilities`, its weapons' too, are read as `version` knew them. */
export function readAsOf<M>(version: number, model: M): M {
  return JSON.parse(JSON.stringify(model), (key, value) => {
    if (key === 'abilities' && Array.isArray(value)) listVersions.set(value, version);
    return value;
  });
}

const isKnownTo = (list: readonly string[], { since = 1 }: AbilityForm): boolean =>
  since <= (listVersions.get(list) ?? since);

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

  #named(name: string, list: readonly string[]): A | undefined {
    const ability = this.#byName.get(squeeze(name));
    return ability && isKnownTo(list, ability) ? ability : undefined;
  }

  #readOne(printed: string, list: readonly string[]): Held<A> | undefined {
    const [name, args] = split(printed);
    const ability = this.#named(name, list);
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
      held = this.merge(printed.flatMap((word) => this.#readOne(word, printed) ?? []));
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
      .filter((ability) => !this.#readOne(ability, printed))
      .map((ability) => {
        const sameName = this.#named(split(ability)[0], printed);
        const known = this.#known.filter((each) => isKnownTo(printed, each));
        return {
          model,
          ability,
          nearest: sameName ? printedForm(sameName) : nearestName(ability, known.map(printedForm)),
        };
      });
  }
}
