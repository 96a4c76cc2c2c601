/** The answers of `ask`, as the API gives them. */
import type { Static, TSchema } from 'typebox';
import { type Advice, optionParameters, parametersOf } from '../engine/ask/ask.ts';
import type { Parameters, Question } from '../engine/ask/question.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { OddsSchema } from '../engine/schemas/advice.ts';
import { CheckSchema, NeedSchema } from '../engine/schemas/replies.ts';
import type { Language, Translated } from '../engine/sentences/phrase.ts';
import { many, open, optional, returned, text } from '../input/vocabulary.ts';
import { attemptText } from './text/odds.ts';
import type { Voice } from './voice.ts';
import { wordedCheck, wordedNeed, wordedOdds, wordedRuling } from './worded.ts';

const ParameterSchema = open(
  {
    name: text(),
    text: text('What it means.'),
    kind: text('`whole`, `length`, `flag`, `word` or `text`.'),
    words: optional(many(text(), 'The values of a `word`.')),
    titles: optional(many(text(), 'What players call each of `words`.')),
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

const NoteSchema = open(
  { kind: text('`unused` or `wanted`.'), names: many(text()), text: text() },
  { title: 'QuestionNote', description: 'Parameters that changed nothing, or that would take the answer further.' },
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
      assumptions: optional(
        many(open({ name: text(), value: text(), text: text('Both, in words.') }, { title: 'Assumption' })),
      ),
      notes: optional(many(NoteSchema)),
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
    Object.entries(parameters).map(([name, { about, kind, words, titles }]) => ({
      name,
      text: about[language],
      kind,
      ...(words && { words: [...words], titles: words.map((word) => titles?.[word]?.[language] ?? word) }),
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
  if (!check.need || !odds.attempt) return voice.paragraph(check.summary);
  return `${voice.sentence(check.need.phrase)} ${attemptText(wordedOdds(odds, voice), voice.language)}`;
}

export function wordedAdvice(advice: Advice, voice: Voice) {
  const { check, odds, afterHit, ruling, assumed, notes, request } = advice;
  const worded = <T extends { text: Translated }>(each: T) => ({ ...each, text: each.text[voice.language] });
  return {
    summary: verdictOf(advice, voice),
    check: wordedCheck(check, voice),
    odds: wordedOdds(odds, voice),
    ...(afterHit && { afterHit: wordedNeed(afterHit, voice) }),
    ...(ruling && { ruling: wordedRuling(ruling, voice) }),
    assumed: assumed.map(({ name }) => name),
    assumptions: assumed.map(worded),
    notes: notes.map(worded),
    request,
  };
}
