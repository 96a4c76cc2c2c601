import type { Translated } from './phrase.ts';
import type { CommonRule } from './rulebook/common-rules.ts';

/** A wrong ruling that a version put right, with no option to bring it back. */
export interface Erratum<Rule extends string = string> {
  /** The first version that rules rightly. */
  readonly version: number;
  readonly rule: Rule;
  /** One sentence: the right ruling, and what earlier versions did. */
  readonly text: Translated;
}

export type Errata<Rule extends string = string> = Readonly<Record<string, Erratum<Rule>>>;

/** Corrections to the rules that every game shares. A rule asks `play.corrects(id)`. */
export const commonErrata = {} satisfies Errata<CommonRule>;

export type CommonErratum = keyof typeof commonErrata;
