import type { Translated } from '../../input/wording.ts';
import type { Library } from '../abilities/reading/library.ts';
import { LIMITS } from '../schemas/limits.ts';
import { type Parameter, readWhole } from './parameters.ts';

const LONGEST_LIST = 500;
const COUNTED = /^(.*?)\s?(?:[:=( ]\s?(\d+)\)?)?$/;

/** How many of each counter or mark, by id. */
export type States = Readonly<Record<string, number>>;

/** Counters and marks by id or by title, in either language, each perhaps with its count. */
export function statesParameter(about: Translated, library: Library, example: Translated): Parameter<States> {
  function readOne(text: string): [string, number] | undefined {
    const [, name = '', digits = '1'] = COUNTED.exec(text) ?? [];
    const { id, counter } = library.named(name)?.definition ?? {};
    const [known, count] = [library.markNamed(name) ?? (counter && id), readWhole(digits, 1, LIMITS.count)];
    return known && count ? [known, count] : undefined;
  }
  return {
    about,
    kind: 'text',
    isCondition: true,
    expects: {
      en: `states or counters with commas between them, such as ${example.en}`,
      ru: `состояния или жетоны через запятую, например ${example.ru}`,
    },
    read(text) {
      if (text.length > LONGEST_LIST) return undefined;
      const pieces = text.split(/[,;]/).map((piece) => piece.trim());
      const states = pieces.filter(Boolean).flatMap((piece) => (readOne(piece) ? [piece] : piece.split(/\s+/)));
      const read = states.map(readOne);
      return read.every((state) => state !== undefined) ? Object.fromEntries(read) : undefined;
    },
  };
}
