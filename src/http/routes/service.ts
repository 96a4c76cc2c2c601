import type { FastifyInstance } from 'fastify';
import { integer, many, open, text } from '../../input/vocabulary.ts';
import { optionsOf, RuleOptionSchema } from '../../present/rulebook.ts';
import { glossary, page } from '../../present/text/layout.ts';
import { rulesets } from '../../rulesets/index.ts';
import { answer, PlainQuery } from '../negotiate.ts';
import { answers } from '../responses.ts';

const RulesetSchema = open(
  {
    id: text(),
    name: text(),
    version: integer(),
    dice: many(integer(), 'The dice that it rolls, by their number of sides.'),
    options: many(RuleOptionSchema, 'Its house options.'),
  },
  { title: 'Ruleset' },
);

export const HealthSchema = open({ status: text() }, { title: 'Health' });

export function serviceRoutes(app: FastifyInstance): void {
  const listSchema = {
    operationId: 'listRulesets',
    tags: ['Service'],
    summary: 'List the games',
    description: 'Each ruleset with its version and house options.',
    querystring: PlainQuery,
    response: answers('The rulesets', open({ items: many(RulesetSchema) }, { title: 'Rulesets' })),
  };
  const items = rulesets.map(({ id, name, version, dice, options }) => ({
    id,
    name,
    version,
    dice,
    options: optionsOf(options),
  }));
  app.get('/v1/rulesets', { schema: listSchema }, (_request, reply) =>
    answer(reply, { items }, () => page(glossary(items.map(({ id, name, version }) => [id, `${name}, v${version}`])))),
  );

  const healthSchema = {
    operationId: 'getHealth',
    tags: ['Service'],
    summary: 'Is it listening?',
    description: 'Answers whether or not the database does.',
    response: answers('It listens', HealthSchema),
  };
  app.get('/healthz', { schema: healthSchema }, (_request, reply) => answer(reply, { status: 'ok' }, () => 'ok\n'));
}
