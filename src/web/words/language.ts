import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Language } from '../api/types.ts';
import { takeFromQuery } from '../state/address.ts';
import { orForget } from '../state/kept.ts';
import { en } from './en.ts';
import { ru } from './ru.ts';

export type Words = typeof en;

const CATALOGS: Record<Language, Words> = { en, ru };
const STORED_AS = 'umpire-language';

export const CurrentWords = createContext(en);

/** The words that all views share. */
export const useWords = () => useContext(CurrentWords);

/** The hook for one folder's own words, which stand beside its code. */
export const inBothLanguages =
  <T>(english: T, russian: NoInfer<T>) =>
  (): T =>
    ({ en: english, ru: russian })[useWords().language];

/** The page's name for one of the API's fixed words, or the word itself. */
export const termFor = (words: Words, word: string): string => words.terms.get(word) ?? word;

/** Cards print their stats' abbreviations in capitals. */
export const statName = (words: Words, stat: string): string =>
  /^([a-z]{2}|mal)$/.test(stat) ? stat.toUpperCase() : termFor(words, stat);

const wordsFor = (wish: string | null | undefined) =>
  Object.values(CATALOGS).find(({ language }) => wish?.toLowerCase().startsWith(language));

const remember = ({ language }: Words) => orForget(() => localStorage.setItem(STORED_AS, language));

/** `?lang=` is taken out of the address once read, so that no entry of the history has a language of its own. */
function firstWords(): Words {
  const asked = wordsFor(takeFromQuery('lang'));
  if (asked) remember(asked);
  const wishes = [orForget(() => localStorage.getItem(STORED_AS)), ...navigator.languages];
  return asked ?? wishes.map(wordsFor).find(Boolean) ?? en;
}

export function useLanguage(): [Words, () => void] {
  const [words, setWords] = useState(firstWords);
  useLayoutEffect(() => {
    document.documentElement.lang = words.language;
  }, [words]);
  const switchLanguage = () => {
    const other = CATALOGS[words.otherLanguage.id];
    remember(other);
    setWords(other);
  };
  return [words, switchLanguage];
}
