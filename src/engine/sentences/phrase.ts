import type { Language, Translated } from '../../input/wording.ts';

export { LANGUAGES, type Language, type Translated } from '../../input/wording.ts';

/** A sentence as data. Stored games keep these, so a released key and its arguments must stay readable. */
export interface Phrase {
  readonly key: string;
  readonly args: readonly unknown[];
}

/** Anything that a sentence can call by name: a model, a weapon, a side, a piece of terrain. */
export interface Named {
  readonly id: string;
  readonly name?: string;
  /** In place of `name`, where that is known in each language. */
  readonly translatedName?: Phrase;
}

/** In a sentence, the name of something. A rule passes the thing itself. */
export type Name = string & { readonly brand: 'name' };
/** In a sentence, the words of another phrase. A rule passes that phrase. */
export type Words = string & { readonly brand: 'words' };

type Given<T> = [T] extends [Name]
  ? Named
  : [T] extends [Words]
    ? Phrase
    : [T] extends [readonly Name[]]
      ? readonly Named[]
      : [T] extends [readonly Words[]]
        ? readonly Phrase[]
        : T;
type AllGiven<Args> = { [I in keyof Args]: Given<Args[I]> };
type Sentences = Record<string, (...args: never[]) => string>;

export const nameOf = ({ id, name }: Named): string => name ?? id;

export const isPhrase = (value: unknown): value is Phrase =>
  typeof value === 'object' && value !== null && 'args' in value;

function asData(given: unknown): unknown {
  if (Array.isArray(given)) return given.map(asData);
  if (typeof given !== 'object' || given === null || isPhrase(given)) return given;
  return (given as Named).translatedName ?? nameOf(given as Named);
}

/** Every sentence that has been defined, by its key, so that each can live beside its rule. */
const defined = new Map<string, Translated<Sentences[string] | undefined>>();

/**
 * Defines sentences in both languages, and gives a function for each, which makes it a `Phrase`.
 * Stored games refer to a sentence by the prefix and its name.
 */
export function sentences<S extends Sentences>(prefix: string, en: S, ru: NoInfer<S>) {
  const builders = Object.keys(en).map((name) => {
    const key = `${prefix}.${name}`;
    if (defined.has(key)) throw new Error(`Two sentences have the key ${key}`);
    defined.set(key, { en: en[name], ru: ru[name] });
    return [name, (...given: unknown[]): Phrase => ({ key, args: given.map(asData) })];
  });
  return Object.fromEntries(builders) as { [K in keyof S]: (...given: AllGiven<Parameters<S[K]>>) => Phrase };
}

const ready = sentences('given', { words: (en: string, _ru: string) => en }, { words: (_en, ru) => ru });

/** Words that are already in each language, such as an error's. */
export const verbatim = ({ en, ru }: Translated): Phrase => ready.words(en, ru);

/** The title of a rule in the rulebook. */
export const titleOf = (rule: string): Phrase => ({ key: `title.${rule}`, args: [] });

export type Speak = (phrase: Phrase) => string;

/** Turns phrases into sentences. An unknown key is shown as it is, so an old record always opens. */
export function speaker(language: Language, rulebook: Readonly<Record<string, { title: Translated }>> = {}): Speak {
  const titles = new Map(Object.entries(rulebook).map(([id, { title }]) => [titleOf(id).key, title[language]]));
  // In a stored phrase, JSON has turned each missing argument into null.
  const worded = (arg: unknown): unknown =>
    Array.isArray(arg) ? arg.map(worded) : isPhrase(arg) ? speak(arg) : (arg ?? undefined);
  const speak: Speak = ({ key, args }) =>
    defined.get(key)?.[language]?.(...(args.map(worded) as never[])) ?? titles.get(key) ?? key;
  return speak;
}
