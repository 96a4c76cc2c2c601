import type { Check, Ruling } from '../../engine/judging/resolve.ts';
import type { Odds } from '../../engine/odds/odds.ts';
import type { FieldError } from '../../input/input-error.ts';
import { inEach } from '../../input/wording.ts';
import { labels } from '../sentences/labels.ts';
import { type Warned, withWarnings } from '../warnings.ts';
import type { Worded } from '../worded.ts';
import { oddsText } from './odds.ts';
import { problemText } from './problem.ts';
import { checkText, type Reader, rulingText } from './ruling.ts';

interface WordedProblem {
  status: number;
  code: string;
  detail: string;
  errors?: FieldError[];
}

export type BatchItem = Warned<Worded<Ruling> | Worded<Check> | Worded<Odds> | WordedProblem>;

function itemText(item: BatchItem, reader: Reader): string {
  if ('steps' in item) return rulingText(item, reader);
  if ('ap' in item) return checkText(item, reader);
  if ('exact' in item) return oddsText(item, reader);
  const asItIs = (text: string) => inEach(() => text);
  const faults = (item.errors ?? []).map(({ detail, fix, ...where }) => ({
    ...where,
    detail: asItIs(detail),
    fix: fix === undefined ? undefined : asItIs(fix),
  }));
  return problemText({ ...item, wording: asItIs(item.detail), faults }, reader.language, () => false);
}

/** Each item under its number. The warnings are the board's, so they come once. */
export function batchText({ items }: { items: BatchItem[] }, reader: Reader): string {
  const { language } = reader;
  const parts = items.map(
    (item, at) => `${labels[language].nthRequest(at + 1, items.length)}\n${itemText(item, reader)}`,
  );
  return withWarnings(parts.join('\n'), items.find(({ warnings }) => warnings) ?? {}, language);
}
