import type { FastifyInstance } from 'fastify';
import { type Explanation, explainBuiltIn } from '../../engine/abilities/explaining/explanation.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { explanationSchema } from '../../engine/schemas/explanation.ts';
import type { Language } from '../../engine/sentences/phrase.ts';
import { many, open, text } from '../../input/vocabulary.ts';
import { explanationsText, explanationText } from '../../present/text/abilities.ts';
import { answer, languageOf, PlainQuery } from '../negotiate.ts';
import { answers } from '../responses.ts';
import { type ById, noSuch } from './by-id.ts';

/** The built-in abilities and counters. */
export function abilityRoutes(app: FastifyInstance, { id, prefix, name, language: source }: Ruleset): void {
  const { entries } = source.library;
  const explained = explanationSchema(prefix);
  const listSchema = {
    operationId: `listAbilitiesOf${prefix}`,
    tags: [name],
    summary: 'List the built-in abilities',
    description: 'Each ability and counter, with its definition and what that does.',
    querystring: PlainQuery,
    response: answers(
      'In the order in which they act',
      open({ items: many(explained) }, { title: `${prefix}Abilities` }),
    ),
  };
  const lists: Partial<Record<Language, Explanation[]>> = {};
  app.get(`/v1/${id}/abilities`, { schema: listSchema }, (request, reply) => {
    const language = languageOf(request);
    lists[language] ??= entries.map((entry) => explainBuiltIn(source, entry, language));
    return answer(reply, { items: lists[language] }, ({ items }) => explanationsText(items));
  });

  const oneSchema = {
    operationId: `getAbilityOf${prefix}`,
    tags: [name],
    summary: 'Read a built-in ability',
    description: 'Its definition can be copied, under another id, as the start of your own.',
    params: open({ id: text('Its id, or its name without parameters.') }),
    querystring: PlainQuery,
    response: answers('The ability', explained),
  };
  app.get<ById>(`/v1/${id}/abilities/:id`, { schema: oneSchema }, (request, reply) => {
    const entry = source.library.named(request.params.id);
    if (!entry)
      throw noSuch(
        'ability',
        request.params.id,
        entries.map(({ definition }) => definition.id),
      );
    return answer(reply, explainBuiltIn(source, entry, languageOf(request)), explanationText);
  });
}
