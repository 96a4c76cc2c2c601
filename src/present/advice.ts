/** The answers of `ask`, as the API gives them. */
import type { Static, TSchema } from 'typebox';
import { type Advice, optionParameters, parametersOf } from '../engine/ask/ask.ts';
import type { Parameters, Question } from '../engine/ask/question.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { CheckSchema, NeedSchema, OddsSchema } from '../engine/schemas/replies.ts';
import type { Language } from '../engine/sentences/phrase.ts';
import { many, open, optional, returned, text } from '../input/vocabulary.ts';
import { labels } from './sentences/labels.ts';
import { chanceWriter } from './text/odds.ts';
import type { Voice } from './voice.ts';
import { wordedCheck, wordedNeed, wordedOdds, wordedRuling } from './worded.ts';

const ParameterSchema = open(
  {
    name: text(),
    text: text('What it means.'),
    kind: text('`whole`, `length`, `flag`, `word` or `text`.'),
    words: optional(many(text(), 'The values of a `word`.')),
  },
  { title: 'QuestionParameter' },
);

export const QuestionSchema = open(
  {
    id: text(),
    title: text(),
    example: text('A path to try.'),
    parameters: many(ParameterSchema),
    options: many(ParameterSchema, 'The house options, which are parameters too.'),
  },
  { title: 'Question', description: 'What a question takes.' },
);

export const adviceSchema = (prefix: string, request: TSchema, ruling: TSchema) =>
  open(
    {
      summary: text('The verdict.'),
      check: optional(CheckSchema),
      odds: optional(OddsSchema),
      afterHit: optional(NeedSchema),
      ruling: optional(ruling),
      assumed: optional(many(text(), 'The parameters that were filled in.')),
      assumptions: optional(many(open({ name: text(), value: text() }, { title: 'Assumption' }))),
      request: optional(returned(request)),
      question: optional(QuestionSchema),
    },
    {
      title: `${prefix}Advice`,
      description:
        '`afterHit` is the roll that a hit leads to. Asked with no parameters, only `summary` and `question` come.',
    },
  );

export type QuestionListing = Static<typeof QuestionSchema>;

export function describeQuestion(ruleset: Ruleset, question: Question, language: Language): QuestionListing {
  const listed = (parameters: Parameters) =>
    Object.entries(parameters).map(([name, { about, kind, words }]) => ({
      name,
      text: about[language],
      kind,
      ...(words && { words: [...words] }),
    }));
  return {
    id: question.id,
    title: question.title[language],
    example: `/v1/${ruleset.id}/ask/${question.id}?${question.example}`,
    parameters: listed(parametersOf(question)),
    options: listed(optionParameters(ruleset.options)),
  };
}

function verdictOf({ verdict, check, odds }: Advice, voice: Voice): string {
  if (verdict) return voice.sentence(verdict);
  if (!check.need || !odds.success) return voice.paragraph(check.summary);
  return `${voice.sentence(check.need.phrase)} ${labels[voice.language].success(chanceWriter(odds, voice.language)(odds.success))}`;
}

export function wordedAdvice(advice: Advice, voice: Voice) {
  const { check, odds, afterHit, ruling, assumed, request } = advice;
  return {
    summary: verdictOf(advice, voice),
    check: wordedCheck(check, voice),
    odds: wordedOdds(odds, voice),
    ...(afterHit && { afterHit: wordedNeed(afterHit, voice) }),
    ...(ruling && { ruling: wordedRuling(ruling, voice) }),
    assumed: assumed.map(({ name }) => name),
    assumptions: assumed,
    request,
  };
}
