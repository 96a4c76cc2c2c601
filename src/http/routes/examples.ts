import type { FastifyInstance } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { many, open, returned, text } from '../../input/vocabulary.ts';
import { glossary, jsonText, page } from '../../present/text/layout.ts';
import { answer, languageOf, PlainQuery } from '../negotiate.ts';
import { answers } from '../responses.ts';
import { type ById, itemWithId } from './by-id.ts';

/** Requests that are ready to post. */
export function exampleRoutes(app: FastifyInstance, { id, prefix, name, schemas, examples }: Ruleset): void {
  const listed = open({ id: text(), title: text(), request: returned(schemas.ruling) }, { title: `${prefix}Example` });
  const listSchema = {
    operationId: `listExamplesOf${prefix}`,
    tags: [name],
    summary: 'List the examples',
    description: 'Requests with invented forces.',
    querystring: PlainQuery,
    response: answers('The examples', open({ items: many(listed) }, { title: `${prefix}Examples` })),
  };
  app.get(`/v1/${id}/examples`, { schema: listSchema }, (request, reply) => {
    const items = examples.map((example) => ({ ...example, title: example.title[languageOf(request)] }));
    return answer(reply, { items }, () => page(glossary(items.map((item) => [item.id, item.title]))));
  });

  const oneSchema = {
    operationId: `getExampleOf${prefix}`,
    tags: [name],
    summary: 'Get an example',
    description: 'The reply is the request itself, so it can be piped into `resolve`.',
    params: open({ id: text('The id of an example.') }),
    querystring: PlainQuery,
    response: answers('A request ready to post', returned(schemas.ruling)),
  };
  app.get<ById>(`/v1/${id}/examples/:id`, { schema: oneSchema }, ({ params }, reply) => {
    const example = itemWithId('example', params.id, examples);
    return answer(reply, example.request, jsonText);
  });
}
