import type { Ruleset } from '../engine/ruleset.ts';
import {
  LANGUAGES,
  type Language,
  type Phrase,
  type Speak,
  speaker,
  type Translated,
} from '../engine/sentences/phrase.ts';

/** Says a ruleset's phrases in one language. */
export interface Voice {
  language: Language;
  /** The bare words, as a label. */
  words: Speak;
  /** With a full stop. */
  sentence: Speak;
  paragraph(phrases: readonly Phrase[]): string;
}

function createVoice(ruleset: Ruleset, language: Language): Voice {
  const words = speaker(language, ruleset.rulebook);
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
