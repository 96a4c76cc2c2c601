import type { Odds } from '../../engine/odds/odds.ts';
import type { Chance, ModelOdds } from '../../engine/schemas/replies.ts';
import type { Language } from '../../engine/sentences/phrase.ts';
import { labels } from '../sentences/labels.ts';
import { voiceOf } from '../voice.ts';
import type { Worded } from '../worded.ts';
import { glossary, page, wrap } from './layout.ts';
import { caveatLines, type Reader, violationLines } from './ruling.ts';

const LONGEST_FRACTION = 21;

/** A percentage that is 0 or 100 only for what is impossible or certain, and the fraction when it is short. */
export function chanceText({ fraction, value }: Chance, language: Language): string {
  const { number } = labels[language];
  if (fraction === '0/1' || fraction === '1/1') return `${value * 100}%`;
  const hundredths = Math.round(value * 10_000);
  const percent =
    hundredths < 1 ? `<${number(0.01)}` : hundredths > 9999 ? `>${number(99.99)}` : number(hundredths / 100);
  return `${percent}%${fraction.length <= LONGEST_FRACTION ? ` (${fraction})` : ''}`;
}

export function modelOddsLines(
  { id, name = id, loses, expected, removed }: ModelOdds,
  { ruleset, language }: Reader,
): string[] {
  const words = labels[language];
  const lossOf = (amount: number) =>
    amount === 0 ? words.unharmed : words.loses(voiceOf(ruleset, language).words(ruleset.models.healthPhrase(amount)));
  const rows = loses.map(({ amount, chance }) => [lossOf(amount), chanceText(chance, language)] as const);
  if (removed.fraction !== '0/1') rows.push([words.isRemoved, chanceText(removed, language)]);
  return [
    ...wrap(`${words.oddsFor(name)}:`),
    ...glossary([...rows, [words.expected, words.number(Number(expected.toPrecision(3)))]]),
  ];
}

export function oddsText(odds: Worded<Odds>, reader: Reader): string {
  const words = labels[reader.language];
  return page(
    odds.success ? wrap(words.success(chanceText(odds.success, reader.language))) : [words.illegal],
    violationLines(odds.violations),
    ...odds.models.map((model) => modelOddsLines(model, reader)),
    [...(odds.assumed.length > 0 ? wrap(words.assumed(odds.assumed.join(', '))) : []), ...caveatLines(odds, reader)],
  );
}
