/** The words that join an explanation together, in each language. */
import type { Translated } from '../../sentences/phrase.ts';
import type { Place } from '../language/definition.ts';
import { en, type Lexicon } from './lexicon.en.ts';
import { ru } from './lexicon.ru.ts';

export type { Lexicon };
export const LEXICONS: Translated<Lexicon> = { en, ru };
export const PLACE_WORDS: Translated<Record<Place, string>> = { en: en.places, ru: ru.places };
