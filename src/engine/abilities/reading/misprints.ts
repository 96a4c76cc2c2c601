/** Tells a misprinted ability from one that is merely unknown. Real abilities differ by little: Blind and Blink, Rage and Range. */
import { distance } from 'fastest-levenshtein';
import { abilityKey } from './printed.ts';

/** The shortest names in which each slip is likelier than another word. */
const SHORTEST = { swap: 4, gap: 5, wrongLetter: 8, twoSlips: 14 };

function isSwap(typed: string, name: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== name[index]);
  return typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === name;
}

function isMisprint(typed: string, name: string): boolean {
  const { length } = name;
  if (typed[0] !== name[0] || Math.abs(typed.length - length) > 2) return false;
  if (isSwap(typed, name)) return length >= SHORTEST.swap;
  const slips = distance(typed, name);
  if (slips === 1) return length >= (typed.length === length ? SHORTEST.wrongLetter : SHORTEST.gap);
  return slips === 2 && length >= SHORTEST.twoSlips;
}

/** The one thing of whose names `typed` can only be a misprint. */
export function misprinted<T>(typed: string, known: Iterable<readonly [name: string, thing: T]>): T | undefined {
  const spelled = abilityKey(typed);
  const near = new Set<T>();
  for (const [name, thing] of known) if (isMisprint(spelled, name)) near.add(thing);
  return near.size === 1 ? [...near][0] : undefined;
}
