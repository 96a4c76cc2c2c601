import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { quote } from '../../input/input-error.ts';
import { many, open, returned, text } from '../../input/vocabulary.ts';
import { answerFaq, listFaq } from '../../present/faq.ts';
import { FaqItemSchema, faqAnswerSchema } from '../../present/faq-schemas.ts';
import { faqAnswerLines, faqLines } from '../../present/text/faq.ts';
import { jsonText, page } from '../../present/text/layout.ts';
import { answer, languageOf, originOf, PlainQuery } from '../negotiate.ts';
import { Problem } from '../problems.ts';
import { answers } from '../responses.ts';
import { type ById, noSuch } from './by-id.ts';

const FaqSchema = open({ items: many(FaqItemSchema) }, { title: 'Faq' });

function answerTo(ruleset: Ruleset, request: FastifyRequest<ById>) {
  const found = answerFaq(ruleset, request.params.id.toLowerCase(), languageOf(request));
  if (!found) throw noSuch('question', request.params.id, Object.keys(ruleset.faq));
  return found;
}

/** The common questions. */
export function faqRoutes(app: FastifyInstance, ruleset: Ruleset): void {
  const { id, prefix, name, schemas } = ruleset;
  const listSchema = {
    operationId: `listFaqOf${prefix}`,
    tags: [name],
    summary: 'List the common questions',
    description: 'Each with the answer that the engine gives to a small scene.',
    querystring: PlainQuery,
    response: answers('The questions', FaqSchema),
  };
  app.get(`/v1/${id}/faq`, { schema: listSchema }, (request, reply) =>
    answer(reply, { items: listFaq(ruleset, languageOf(request)) }, ({ items }) => page(faqLines(items))),
  );

  const byId = { tags: [name], params: open({ id: text('The id of a common question.') }), querystring: PlainQuery };
  const oneSchema = {
    ...byId,
    operationId: `getFaqAnswerOf${prefix}`,
    summary: 'Answer a common question',
    description: 'The answer, its reason and the options that would change it all come of running its scene.',
    response: answers('The answer', faqAnswerSchema(prefix, schemas.ruling)),
  };
  app.get<ById>(`/v1/${id}/faq/:id`, { schema: oneSchema }, (request, reply) =>
    answer(reply, answerTo(ruleset, request), (found) =>
      page(...faqAnswerLines(found, { ruleset, language: languageOf(request) }, originOf(request))),
    ),
  );

  const requestSchema = {
    ...byId,
    operationId: `getFaqRequestOf${prefix}`,
    summary: "Get a common question's scene",
    description: 'The reply is a request, so it can be piped into `resolve`.',
    response: answers('A request ready to post', returned(schemas.ruling)),
  };
  app.get<ById>(`/v1/${id}/faq/:id/request`, { schema: requestSchema }, (request, reply) => {
    const { id: asked, scene } = answerTo(ruleset, request);
    if (!scene)
      throw new Problem('not-found', {
        en: `The question ${quote(asked)} is not adjudicated, so it has no scene`,
        ru: `Вопрос ${quote(asked)} Umpire не судит, поэтому сцены у него нет`,
      });
    return answer(reply, scene.request, jsonText);
  });
}
