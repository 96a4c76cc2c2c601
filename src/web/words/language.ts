import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Language } from '../api/types.ts';
import { en } from './en.ts';
import { ru } from './ru.ts';

export type Words = typeof en;

const CATALOGS: Record<Language, Words> = { en, ru };

export const CurrentWords = createContext(en);
export const useWords = () => useContext(CurrentWords);

/** The page's name for one of the API's fixed words, or the word itself. */
export const termFor = (words: Words, word: string): string => words.terms.get(word) ?? word;

function preferredWords(): Words {
  const wishes = [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages];
  const known = Object.values(CATALOGS);
  return wishes.flatMap((wish) => known.filter(({ language }) => wish.toLowerCase().startsWith(language)))[0] ?? en;
}

/** Starts from `?lang=`, as the API does, or else from the browser's languages. A switch is kept in `?lang=`. */
export function useLanguage(): [Words, () => void] {
  const [words, setWords] = useState(preferredWords);
  useEffect(() => {
    document.documentElement.lang = words.language;
  }, [words]);
  const switchLanguage = () => {
    const { id } = words.otherLanguage;
    history.replaceState(null, '', `?lang=${id}${location.hash}`);
    setWords(CATALOGS[id]);
  };
  return [words, switchLanguage];
}
