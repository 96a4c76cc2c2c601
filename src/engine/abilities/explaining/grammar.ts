/** What both languages' lexicons are made of. */
import type { Role } from '../language/definition.ts';

export const CASES = ['nominative', 'genitive', 'dative', 'accusative', 'instrumental'] as const;
export type Case = (typeof CASES)[number];
export type Forms = readonly [string, string, string, string, string];

/** `holder` is `self` in the clauses of a counter or a gift, where "this model" would be taken for the giver. */
export type Party = Role | 'holder';

/** An amount in words. A bare one is a number or a parameter, which can stand before its unit. */
export interface Said {
  text: string;
  isBare: boolean;
}

export const joiner = (locale: string, type: Intl.ListFormatType) => {
  const format = new Intl.ListFormat(locale, { type });
  return (items: readonly string[]) => format.format(items);
};

export const aside = (remarks: readonly string[]) => (remarks.length > 0 ? ` (${remarks.join('; ')})` : '');
