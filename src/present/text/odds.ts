import type { Estimate } from '../../engine/odds/estimate.ts';
import type { Odds } from '../../engine/odds/odds.ts';
import type { Chance, ModelOdds } from '../../engine/schemas/advice.ts';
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

/** A share of a sample has no fraction and no hundredths, which would pass for exactness. */
const chanceWriter =
  ({ exact }: Pick<Odds, 'exact'>, language: Language) =>
  (chance: Chance) =>
    exact ? chanceText(chance, language) : `≈${labels[language].number(Math.round(chance.value * 1000) / 10)}%`;

export const attemptText = ({ attempt, exact }: Worded<Odds>, language: Language): string | undefined =>
  attempt && `${attempt.text}: ${chanceWriter({ exact }, language)(attempt.chance)}.`;

/** What an estimate must say of itself. */
export function estimateText({ samples, margin = 0, confidence = 0 }: Partial<Estimate>, language: Language): string {
  return samples === undefined
    ? ''
    : labels[language].estimate(samples, Math.round(margin * 1000) / 10, confidence * 100);
}

const meanText = (expected: number, language: Language) => labels[language].number(Number(expected.toPrecision(3)));

/** Exact odds in brief, for a list of actions. */
export const oddsSummary = (odds: Worded<Odds>, language: Language): string[] => [
  ...(odds.attempt ? [attemptText(odds, language) as string] : []),
  ...odds.models.map(
    ({ id, name = id, expected }) => `${name}: ${labels[language].expected} ${meanText(expected, language)}.`,
  ),
];

export function modelOddsLines(
  { id, name = id, loses, expected, removed }: ModelOdds,
  odds: Pick<Odds, 'exact'>,
  { ruleset, language }: Reader,
): string[] {
  const words = labels[language];
  const written = chanceWriter(odds, language);
  const mean = `${odds.exact ? '' : '≈'}${meanText(expected, language)}`;
  const lossOf = (amount: number) =>
    amount === 0 ? words.unharmed : words.loses(voiceOf(ruleset, language).words(ruleset.models.healthPhrase(amount)));
  const rows = loses.map(({ amount, chance }) => [lossOf(amount), written(chance)] as const);
  const removal = removed.fraction === '0/1' ? [] : wrap(words.isRemoved(written(removed)), '  ');
  return [...wrap(`${words.oddsFor(name)}:`), ...glossary([...rows, [words.expected, mean]]), ...removal];
}

export const assumedChoiceLines = ({ assumptions = [] }: Worded<Odds>, language: Language): string[] =>
  assumptions.flatMap(({ name, text }) => wrap(labels[language].assumedChoice(name, text)));

export function oddsText(odds: Worded<Odds>, reader: Reader): string {
  const words = labels[reader.language];
  return page(
    odds.exact ? [] : wrap(estimateText(odds, reader.language)),
    wrap(attemptText(odds, reader.language) ?? (odds.success ? words.noAttempt : words.illegal)),
    violationLines(odds.violations),
    ...odds.models.map((model) => modelOddsLines(model, odds, reader)),
    [...assumedChoiceLines(odds, reader.language), ...caveatLines(odds, reader)],
  );
}
