import type { Ruleset } from '../engine/ruleset.ts';
import {
  type Catalog,
  LANGUAGES,
  type Language,
  type Phrase,
  type Speak,
  speaker,
  type Translated,
} from '../engine/sentences/phrase.ts';
import { commonCatalog } from '../engine/sentences/say.ts';

/** Says a ruleset's phrases in one language. */
export interface Voice {
  language: Language;
  /** The bare words, as a label. */
  words: Speak;
  /** With a full stop. */
  sentence: Speak;
  paragraph(phrases: readonly Phrase[]): string;
}

function titlesOf({ rulebook }: Ruleset): Catalog {
  const titles = (language: Language) =>
    Object.fromEntries(Object.entries(rulebook).map(([id, { title }]) => [id, () => title[language]]));
  return { prefix: 'title', sentences: { en: titles('en'), ru: titles('ru') } };
}

function createVoice(ruleset: Ruleset, language: Language): Voice {
  const words = speaker([commonCatalog, titlesOf(ruleset), ...ruleset.catalogs], language);
  const sentence: Speak = (phrase) => {
    const text = words(phrase);
    return text.endsWith('?') ? text : `${text}.`;
  };
  return { language, words, sentence, paragraph: (phrases) => phrases.map(sentence).join(' ') };
}

const voices = new WeakMap<Ruleset, Translated<Voice>>();

export function voiceOf(ruleset: Ruleset, language: Language): Voice {
  let known = voices.get(ruleset);
  if (!known) {
    known = Object.fromEntries(LANGUAGES.map((each) => [each, createVoice(ruleset, each)])) as Translated<Voice>;
    voices.set(ruleset, known);
  }
  return known[language];
}
