import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Query } from '../../engine/ask/ask.ts';
import type { Question } from '../../engine/ask/question.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { rulingSchema } from '../../engine/schemas/replies.ts';
import { read } from '../../input/reader.ts';
import { many, open, optional, text } from '../../input/vocabulary.ts';
import { LANGUAGES } from '../../input/wording.ts';
import { adviceSchema, describeQuestion, QuestionSchema } from '../../present/advice.ts';
import { parameterText, questionsText, questionText } from '../../present/text/advice.ts';
import { finderOf } from '../../search/finders.ts';
import { answerInWords } from '../../search/found.ts';
import { foundSchema, searchWords } from '../../search/schemas.ts';
import { foundText } from '../../search/text.ts';
import { answer, languageOf, originOf, PlainQuery, presentation, querySchema, replyFormatOf } from '../negotiate.ts';
import { answers } from '../responses.ts';
import { sendWritten } from '../written.ts';

const QuestionsSchema = open({ items: many(QuestionSchema) }, { title: 'Questions' });

/** Checks `format` and `lang`, and leaves the question's own parameters. */
function ownParameters(query: Query): Query {
  const isPresentation = ([name]: [string, unknown]) => Object.hasOwn(presentation, name.toLowerCase());
  const entries = Object.entries(query).filter(([name, value]) => name !== '' || value !== '');
  read(PlainQuery, Object.fromEntries(entries.filter(isPresentation)));
  return Object.fromEntries(entries.filter((entry) => !isPresentation(entry)));
}

function askRoute(app: FastifyInstance, ruleset: Ruleset, question: Question): void {
  const { prefix, schemas } = ruleset;
  const { title, example } = describeQuestion(ruleset, question, 'en');
  const [english = [], russian = []] = LANGUAGES.map((language) => {
    const { parameters, options } = describeQuestion(ruleset, question, language);
    return [...parameters, ...options].map((each) => ({ name: each.name, about: parameterText(each) }));
  });
  const fields = english.map(({ name, about }, at) => [name, optional(text(`${about}\n\n${russian[at]?.about}`))]);
  const schema = {
    operationId: `ask${prefix}${question.id.replace(/^\w/, (letter) => letter.toUpperCase())}`,
    tags: [ruleset.name],
    summary: title,
    description: `A ruling without a board, in text unless \`Accept\` or \`format\` asks for JSON. Try \`${example}\`.`,
    querystring: querySchema(Object.fromEntries(fields)),
    response: answers('The verdict', adviceSchema(prefix, schemas.ruling, rulingSchema(prefix, schemas.board))),
  };
  // The question reads its own parameters, as people type them, so the schema only documents them.
  const route = { schema, validatorCompiler: () => () => true, config: { textFirst: true } };
  app.get<{ Querystring: Query }>(`/v1/${ruleset.id}/ask/${question.id}`, route, async (request, reply) => {
    const language = languageOf(request);
    const query = ownParameters(request.query);
    if (Object.keys(query).length === 0) {
      const listing = describeQuestion(ruleset, question, language);
      return answer(reply, { summary: listing.title, question: listing }, () =>
        questionText(listing, language, originOf(request)),
      );
    }
    const asked = { rulesetId: ruleset.id, questionId: question.id, query, replyFormat: replyFormatOf(request) };
    return sendWritten(reply, await reply.perform('ask', asked));
  });
}

export function askRoutes(app: FastifyInstance, ruleset: Ruleset, all: readonly Ruleset[]): void {
  const withFound = open({ found: optional(foundSchema(ruleset.prefix, ruleset.schemas.ruling)) });
  const schema = {
    operationId: `listQuestionsOf${ruleset.prefix}`,
    tags: [ruleset.name],
    summary: 'Ask in words, or list the quick questions',
    description:
      'With `q`, `found` has the nearest common question and its answer, and `items` is empty. Without it, `items` has ' +
      'each quick question with its parameters. In text unless JSON is asked for.',
    querystring: querySchema({ q: searchWords('A question in English or Russian, which is answered in the same.') }),
    response: answers('The answer, or the questions', Type.Intersect([QuestionsSchema, withFound])),
  };
  const route = { schema, config: { textFirst: true } };
  app.get<{ Querystring: { q?: string } }>(`/v1/${ruleset.id}/ask`, route, async (request, reply) => {
    const { q = '' } = request.query;
    const language = languageOf(request, /\p{Script=Cyrillic}/u.test(q) ? 'ru' : 'en');
    if (q.trim()) {
      const found = answerInWords(await finderOf(ruleset, all), q, language);
      return answer(reply, { items: [], found }, () => foundText(found, { ruleset, language }, originOf(request)));
    }
    const items = ruleset.questions.map((question) => describeQuestion(ruleset, question, language));
    return answer(reply, { items }, () => questionsText(items, originOf(request)));
  });
  for (const question of ruleset.questions) askRoute(app, ruleset, question);
}
