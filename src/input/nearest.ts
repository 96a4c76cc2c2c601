import { closest, distance } from 'fastest-levenshtein';
import { quote } from './input-error.ts';
import { SYNONYMS } from './synonyms.ts';
import { joined, type Translated } from './wording.ts';

const LONGEST_COMPARED = 100;
const SHORTEST_COMPARED = 3;
const LETTERS_PER_SLIP = 4;
const MOST_LISTED = 20;

/** The known name most like `name`, however unlike that is. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const lowered = known.map((candidate) => candidate.toLowerCase());
  const typed = name.slice(0, LONGEST_COMPARED).toLowerCase();
  return known.length === 0 ? undefined : known[lowered.indexOf(closest(typed, lowered))];
}

/** Without letter case, separators and parameters. */
const bare = (name: string) =>
  name
    .slice(0, LONGEST_COMPARED)
    .toLowerCase()
    .replace(/\(.*|[\s_-]/g, '');

export const sortedLetters = (word: string) => [...word].sort().join('');

/** Whether one could be a slip for the other: a few wrong letters, two that are swapped, or another ending. */
function isNear(typed: string, word: string, slips: number): boolean {
  const [shorter, longer] = typed.length < word.length ? [typed, word] : [word, typed];
  if (slips === 0 || longer.length < SHORTEST_COMPARED) return slips === 0;
  if (slips <= Math.max(1, longer.length / LETTERS_PER_SLIP)) return true;
  if (slips === 2 && sortedLetters(typed) === sortedLetters(word)) return true;
  return shorter.length >= Math.max(SHORTEST_COMPARED, slips) && longer.startsWith(shorter);
}

const wordsOf = (name: string) =>
  name
    .slice(0, LONGEST_COMPARED)
    .toLowerCase()
    .split(/[\s_-]+/);

/** As `take-flag` is of `take-the-flag`. One word alone is in too many names to tell. */
function dropsWordsOf(name: string, fuller: string): boolean {
  const typed = wordsOf(name);
  return typed.length > 1 && typed.every((word) => wordsOf(fuller).includes(word));
}

function meantBy(name: string, known: readonly string[]): string | undefined {
  const typed = bare(name);
  const near = known
    .map((word) => ({ word, slips: distance(typed, bare(word)) }))
    .filter(({ word, slips }) => isNear(typed, bare(word), slips))
    .sort((a, b) => a.slips - b.slips);
  return (
    SYNONYMS.get(typed)?.find((word) => known.includes(word)) ??
    near[0]?.word ??
    known.find((word) => dropsWordsOf(name, word))
  );
}

/** The known name that was probably meant, if any is near or a synonym. `on-hit` is also read as `hit`. */
export function likelyName(name: string, known: readonly string[]): string | undefined {
  const [, moment] = /^(?:on|when)[\s_-](.+)/i.exec(name) ?? [];
  return meantBy(name, known) ?? (moment === undefined ? undefined : meantBy(moment, known));
}

export const nearestIs = (name: string | undefined): Translated | '' =>
  name === undefined ? '' : { en: `; the nearest is ${quote(name)}`, ru: `; возможно, нужно ${quote(name)}` };

/** The end of a sentence about an unknown name, if one was probably meant. */
export const hint = (name: string, known: readonly string[]) => nearestIs(likelyName(name, known));

/** As `hint`, or else what is known. */
export function suggestion(name: string, known: readonly string[], mostListed = MOST_LISTED): Translated | '' {
  if (known.length === 0) return '';
  const others = known.length - mostListed;
  const rest = others > 0 ? { en: ` and ${others} more`, ru: ` и ещё ${others}` } : '';
  const listed = known.slice(0, mostListed).map(quote).join(', ');
  return hint(name, known) || joined({ en: '; the known ones are ', ru: '; есть такие: ' }, listed, rest);
}
