import { closest } from 'fastest-levenshtein';
import { quote } from './input-error.ts';

const LONGEST_COMPARED = 100;

/** The known name most like `name`, letter case aside. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const lowered = known.map((candidate) => candidate.toLowerCase());
  const typed = name.slice(0, LONGEST_COMPARED).toLowerCase();
  return known.length === 0 ? undefined : known[lowered.indexOf(closest(typed, lowered))];
}

/** The end of a sentence about an unknown name. */
export function suggestion(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  return nearest === undefined ? '' : `; the nearest is ${quote(nearest)}`;
}
