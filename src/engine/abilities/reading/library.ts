/** A game's built-in abilities. Each is one entry: its rule, in both languages, and its definition. */
import { commonErrata } from '../../rulebook/errata.ts';
import type { Translated } from '../../sentences/phrase.ts';
import type { Definition, Parameter, Words } from '../language/definition.ts';
import { type Ability, abilityOf, counterOfDefinition } from './ability.ts';
import { abilityKey, argumentsFor, nameKey, parameterAt, printedForm, split } from './printed.ts';
import { remembered } from './remembered.ts';

/** In a game with editions, the option that says which meaning a name with two has. */
export const EDITION_OPTION = 'abilityEdition';

export interface LibraryEntry<W extends Words = Words> {
  title: Translated;
  definition: Omit<Definition<W>, 'id'>;
  /** Entries of different editions may share their names. The earlier edition's is the default. */
  edition?: string;
  /** The name that cards print, if that is not its English title. */
  printed?: string;
  /** Other names that cards print. */
  alsoPrinted?: readonly string[];
  /** A weapon may print it too. */
  isForWeapons?: boolean;
  /** The first version that knew it, if not version 1. To earlier ones it is unknown. */
  since?: number;
  /** How it was defined before a version corrected it. */
  formerly?: { before: number; definition: Omit<Definition<W>, 'id'> };
}

export interface BuiltIn extends Omit<LibraryEntry, 'definition'> {
  definition: Definition;
  rank: number;
  counter?: Ability;
}

interface NamedMark {
  id: string;
  title: Translated;
}

interface Reader {
  version?: number;
  edition?: string;
}

function builtIn(id: string, entry: LibraryEntry, rank: number): BuiltIn {
  const definition = { id, ...entry.definition } as Definition;
  return { ...entry, definition, rank, counter: definition.counter && counterOfDefinition(definition, rank) };
}

export class Library {
  /** In the order in which they act. */
  readonly entries: readonly BuiltIn[];
  /** The states that the core rules keep outside `state.counters`, such as Panic. Clauses name them as counters. */
  readonly marks: readonly string[];
  readonly #marks: readonly NamedMark[];
  readonly #reader: Reader;
  /** Earlier versions knew an ability only by its id and its short forms, letter for letter. */
  readonly #isForgiving: boolean;
  /** The meanings of each name, that of this edition first. */
  readonly #byName = new Map<string, BuiltIn[]>();
  readonly #byId = new Map<string, BuiltIn>();
  readonly #otherMeanings = new Map<string, BuiltIn>();
  readonly #editions = new Map<string, Library>();

  private constructor(entries: readonly BuiltIn[], marks: readonly NamedMark[], reader: Reader) {
    this.entries = entries;
    this.marks = marks.map(({ id }) => id);
    this.#marks = marks;
    this.#reader = reader;
    this.#isForgiving = (reader.version ?? Number.POSITIVE_INFINITY) >= commonErrata['names-as-printed'].version;
    const turnOf = ({ edition = '' }: BuiltIn) => (edition === reader.edition ? '' : edition);
    for (const entry of entries.toSorted((a, b) => turnOf(a).localeCompare(turnOf(b)))) {
      this.#byId.set(entry.definition.id, entry);
      for (const name of this.#namesOf(entry)) this.#byName.set(name, [...(this.#byName.get(name) ?? []), entry]);
    }
    for (const [first, second] of this.#byName.values()) {
      if (first && second && first.edition !== second.edition)
        this.#otherMeanings.set(first.definition.id, second).set(second.definition.id, first);
    }
  }

  static of<W extends Words>(entries: Readonly<Record<string, LibraryEntry<W>>>, marks: readonly NamedMark[]): Library {
    const all = Object.entries(entries).map(([id, entry], rank) => builtIn(id, entry as LibraryEntry, rank));
    return new Library(all, marks, {});
  }

  /** The abilities that a version of the rules knew, as it defined them. */
  asOf(version: number): Library {
    const asItWas = (entry: BuiltIn) =>
      entry.formerly && version < entry.formerly.before
        ? builtIn(entry.definition.id, { ...entry, definition: entry.formerly.definition }, entry.rank)
        : entry;
    const known = this.entries.filter(({ since = 1 }) => since <= version);
    return new Library(known.map(asItWas), this.#marks, { ...this.#reader, version });
  }

  /** The same abilities, with each name meaning what it does under a board's options. */
  under(options: object = {}): Library {
    const edition = (options as { [EDITION_OPTION]?: string })[EDITION_OPTION];
    if (edition === undefined) return this;
    const library = this.#editions.get(edition) ?? new Library(this.entries, this.#marks, { ...this.#reader, edition });
    this.#editions.set(edition, library);
    return library;
  }

  withId(id: string): BuiltIn | undefined {
    return this.#byId.get(id);
  }

  named(name: string): BuiltIn | undefined {
    return this.#byName.get(this.#spelled(name))?.[0];
  }

  /** The id of the mark with this id or title. */
  markNamed(name: string): string | undefined {
    const spelled = this.#spelled(name);
    return this.#marks.find(({ id, title }) => id === spelled || abilityKey(title.ru) === spelled)?.id;
  }

  /** The entry that has the same name in the other edition. */
  otherMeaningOf(id: string): BuiltIn | undefined {
    return this.#otherMeanings.get(id);
  }

  /** Each spelling that is known, with what it means. */
  *spellings(): Generator<[string, BuiltIn]> {
    for (const [name, [entry]] of this.#byName) if (entry) yield [name, entry];
  }

  /** How a card prints a definition, built in or not. */
  printedForm(definition: Definition): string {
    const entry = this.withId(definition.id);
    return printedForm(definition, entry?.definition === definition ? (entry.printed ?? entry.title.en) : undefined);
  }

  /** The ability that a card prints, if it is built in. A counter alone is not printed on a card. */
  readonly read = remembered((printed) => this.#read(printed));

  #read(printed: string): Ability | undefined {
    // A whole name comes first, since an id may hold a digit.
    const whole = this.named(printed);
    const meanings = this.#byName.get(this.#spelled(whole ? printed : split(printed)[0])) ?? [];
    // Entries of one edition may share a name if they take different parameters.
    for (const entry of meanings.filter(({ edition }) => edition === meanings[0]?.edition)) {
      const ability = this.#readAs(entry, whole ? [] : split(printed, entry.definition.takes)[1]);
      if (ability) return ability;
    }
    return undefined;
  }

  #readAs({ definition, rank }: BuiltIn, typed: readonly string[]): Ability | undefined {
    if (!definition.clauses && !definition.leftOut) return undefined;
    const { takes = [] } = definition;
    const meant = this.#isForgiving ? typed.flatMap((arg, at) => this.#meant(arg, parameterAt(takes, at))) : typed;
    const args = argumentsFor(definition, meant);
    return args && abilityOf(definition, args, rank);
  }

  /** An argument as its parameter wants it: 2 for `+2`, an id for a Russian title, and two for `Fire and Bleed Counters`. */
  #meant(typed: string, { type, among, many }: Partial<Parameter> = {}): string[] {
    if (type === 'number') return [typed.replace(/^\+/, '')];
    const known = this.named(typed);
    if (among) return [known && among.includes(known.definition.id) ? known.definition.id : typed];
    if (!many || known || type === 'keyword' || /[([]/.test(typed)) return [typed];
    return typed.split(/\s(?:and|и)\s|[&/;]/i).map((part) => part.trim().replace(/\scounters?$/i, ''));
  }

  #spelled(name: string): string {
    return this.#isForgiving ? abilityKey(name) : nameKey(name);
  }

  #namesOf({ definition, title, printed = title.en, alsoPrinted = [] }: BuiltIn): Set<string> {
    const names = [definition.id, ...alsoPrinted, ...(this.#isForgiving ? [printed, title.ru] : [])];
    return new Set(names.map((name) => this.#spelled(name)));
  }
}
