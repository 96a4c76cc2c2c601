/** An ability's title, as in `ooo+ — Falling Star (Ki, Ranged Attack)`. */

import { distance } from 'fastest-levenshtein';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import { sortedLetters } from '../../../input/nearest.ts';
import type { Kind } from '../schemas/terms.ts';
import { cutTo, idOf, tidy } from './text.ts';

export interface Title {
  id: string;
  /** Without cost or kinds. */
  name: string;
  /** An ability without a cost is no action. */
  ap?: number;
  /** More AP may be paid. */
  isVariable: boolean;
  /** Of `ki`, `magic`, `subterfuge`, `special` and `reactive`. */
  keywords: string[];
  /** What it is played as, in the order printed. */
  actions: (Kind | 'movement')[];
  /** Words among its kinds that mean nothing to us. */
  unknown: string[];
}

const KEYWORDS = ['ki', 'magic', 'subterfuge', 'special', 'reactive'];

const ACTIONS = new Map<string, Title['actions'][number]>([
  ['attack', 'attack'],
  ['ranged', 'ranged'],
  ['charge', 'charge'],
  ['dodge', 'dodge'],
  ['counterattack', 'counterattack'],
  ['escape', 'escape'],
  ['seek', 'seek'],
  ['effect', 'effect'],
  ['movement', 'movement'],
  ['walk', 'movement'],
  ['run', 'movement'],
]);

const KIND_WORDS = [...KEYWORDS, ...ACTIONS.keys()];
const SHORTEST_MISTYPED = 5;

/** The known word that this is, but for one wrong letter or two that are swapped. */
export function spelledAs<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  const isSlip = (word: string) =>
    word.length >= SHORTEST_MISTYPED &&
    Math.abs(word.length - typed.length) <= 1 &&
    (distance(typed, word) <= 1 || (distance(typed, word) === 2 && sortedLetters(typed) === sortedLetters(word)));
  return known.find((word) => word === typed) ?? known.find(isSlip);
}

/** A run of `o`, which some type as zeros. */
export const apOf = (circles: string): number | undefined =>
  /^[o0]{1,20}$/i.test(circles) ? circles.length : undefined;

const wordsOfKinds = (brackets: string) =>
  brackets
    .toLowerCase()
    .replace(/\b(?:ranged?|distance) attack/g, 'ranged')
    .replace(/counter[ -]attack/g, 'counterattack')
    .match(/[\p{L}\d]+/gu) ?? [];

export function readTitle(printed: string): Title {
  const title = cutTo(2 * LIMITS.nameLength, tidy(cutTo(LIMITS.leftOutLength, printed)));
  const [cost = '', circles = '', plus] = /^([o0]{1,20}) ?(\+)? ?(?:-+ |--+|(?<= )-)/i.exec(title) ?? [];
  const rest = title.slice(cost.length);
  const [brackets = '', inside = ''] = /\(([^()]*)\)?$/.exec(rest) ?? [];
  const words = wordsOfKinds(inside).map((typed) => ({ typed, word: spelledAs(typed, KIND_WORDS) }));
  const hasKinds = words.some(({ word }) => word);
  const kinds = [...new Set(words.flatMap(({ word }) => word ?? []))];
  const name = cutTo(LIMITS.nameLength, (hasKinds ? rest.slice(0, -brackets.length) : rest).trim() || 'Ability');
  return {
    id: idOf(name),
    name,
    ap: apOf(circles),
    isVariable: plus !== undefined,
    keywords: kinds.filter((word) => KEYWORDS.includes(word)),
    actions: kinds.flatMap((word) => ACTIONS.get(word) ?? []),
    unknown: hasKinds ? words.flatMap(({ typed, word }) => (word ? [] : typed)) : [],
  };
}

/** The kind of special that stands for it. A move is an effect on its user. */
export function kindOf({ actions: [first = 'effect'] }: Title): Kind {
  return first === 'movement' ? 'effect' : first;
}
