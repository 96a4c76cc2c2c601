import type { LegalActions } from '../../engine/judging/legal-actions.ts';
import type { FoundPath } from '../../engine/movement/path.ts';
import type { Language } from '../../engine/sentences/phrase.ts';
import type { Measurement } from '../../engine/table/measure.ts';
import type { Rule, WorkedRule } from '../rulebook.ts';
import { faqLabels } from '../sentences/faq.ts';
import { labels } from '../sentences/labels.ts';
import type { Worded } from '../worded.ts';
import { faqLines } from './faq.ts';
import { cited, page, wrap } from './layout.ts';
import { oddsSummary } from './odds.ts';
import { caveatLines, courseLines, pathLine, type Reader, titledValue } from './ruling.ts';

export const measurementText = (measurement: Worded<Measurement>, reader: Reader): string =>
  page(wrap(measurement.summary), caveatLines(measurement, reader));

export const pathText = ({ summary, type = '', path }: Worded<FoundPath>, { language }: Reader): string =>
  page(wrap(summary), path ? [...wrap(labels[language].takePath(type)), pathLine(path)] : []);

export function legalActionsText(
  { actions, moves, reserves = [], refused = [], next, partial }: Worded<LegalActions>,
  { language }: Reader,
): string {
  const words = labels[language];
  const priced = (text: string, ap: number) => wrap(text, `${ap} ${words.ap}  `);
  return page(
    [
      ...actions.flatMap(({ text, ap, odds }) => [
        ...priced(text, ap),
        ...(odds ? oddsSummary(odds, language) : []).flatMap((line) => wrap(line, '        ')),
      ]),
      ...moves.flatMap(({ actor, type, special, ability = special, extra, ap, maxDistance }) =>
        priced(words.moveUpTo(actor, type, maxDistance, ability && (extra ? `${ability} +${extra}` : ability)), ap),
      ),
      ...reserves.flatMap(({ text }) => priced(text, 0)),
      ...(actions.length + moves.length + reserves.length === 0 ? [words.nothingLegal] : []),
      ...(partial ? wrap(words.partlyListed) : []),
    ],
    refused.flatMap(({ text, violations }) => [
      ...wrap(words.notAllowed(text)),
      ...violations.flatMap((violation) => cited(violation.text, violation.rule, '  ')),
    ]),
    next.step === 'any' ? [] : wrap(words.next(next.step, next.model === undefined ? next.sides : [next.model])),
  );
}

const editionOf = ({ edition, otherMeaning }: Pick<Rule, 'edition' | 'otherMeaning'>, language: Language) =>
  edition === undefined ? [] : [labels[language].edition(edition, otherMeaning)];

/** A rule's paragraphs: its text, each part that has another basis, and its options. */
export function ruleParagraphs(rule: Rule, language: Language): string[] {
  const { text, published, house, options } = rule;
  const words = labels[language];
  return [
    text,
    ...(published ? [`${words.published} ${published}`] : []),
    ...(house ? [`${words.house} ${house}`] : []),
    ...editionOf(rule, language),
    ...options.map(({ name, title, text: about, default: usual, meanings = [] }) => {
      const values = meanings.map((each) => `${titledValue(each.value, each.title)}: ${each.text}`);
      return [words.option(name, title, String(usual)), ...(about ? [about] : values)].join(' ');
    }),
  ];
}

export const ruleHeading = ({ title, basis, id }: Rule, language: Language): string[] =>
  cited(`${title} (${labels[language].basis[basis]})`, id);

export const ruleLines = (rule: Rule, language: Language): string[] => [
  ...ruleHeading(rule, language),
  ...ruleParagraphs(rule, language).flatMap((paragraph) => wrap(paragraph, '  ')),
];

export const rulesText = (rules: readonly Rule[], language: Language): string =>
  page(...rules.map((rule) => ruleLines(rule, language)), rules.length === 0 ? [labels[language].noRules] : []);

export const workedRuleText = (rule: WorkedRule, language: Language): string =>
  page(
    ruleLines(rule, language),
    rule.alsoCalled ? wrap(labels[language].alsoCalled(rule.alsoCalled.join(', '))) : [],
    [
      ...wrap(`${labels[language].example} ${rule.example.ruling.summary}`),
      ...courseLines(rule.example.ruling, language),
    ],
    rule.questions.length > 0 ? [faqLabels[language].heading, ...faqLines(rule.questions)] : [],
  );
