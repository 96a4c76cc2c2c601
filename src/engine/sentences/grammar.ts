import { roundCoordinate, roundLength } from '../../geometry/rounding.ts';
import type { Language } from './phrase.ts';

const MOST_LISTED = 8;

/** Numbers, lists and plurals as a language writes them. */
function grammarOf(language: Language, others: (count: number) => string) {
  const lists = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
  const number = (value: number) => (language === 'ru' ? String(value).replace('.', ',') : String(value));
  return {
    number,
    inches: (length: number) => `${number(roundCoordinate(length))}"`,
    signed: (value: number) => (value < 0 ? number(value) : `+${number(value)}`),
    point: (x: number, y: number) =>
      `(${number(roundLength(x))}${language === 'ru' ? ';' : ','} ${number(roundLength(y))})`,
    listOf(items: readonly (string | number)[]): string {
      const shown = items.slice(0, MOST_LISTED).map(String);
      if (shown.length === 1) return shown.join();
      return lists.format(items.length > MOST_LISTED ? [...shown, others(items.length - MOST_LISTED)] : shown);
    },
    /** The text in brackets, or nothing when there is none. */
    aside: (text: string) => (text ? ` (${text})` : ''),
  };
}

const russianPlurals = new Intl.PluralRules('ru');

export const english = {
  ...grammarOf('en', (count) => `${count} more`),
  counted: (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`,
};

export const russian = {
  ...grammarOf('ru', (count) => `ещё ${count}`),
  /** The forms for 1, 2 and 5. */
  counted(count: number, one: string, few: string, many: string): string {
    const form = russianPlurals.select(count);
    return `${russian.number(count)} ${form === 'one' ? one : form === 'many' ? many : few}`;
  },
};
