import type { FastifyInstance } from 'fastify';
import { healthStatOf } from '../../engine/models/health.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { integer, many, open, text } from '../../input/vocabulary.ts';
import { optionsOf, RuleOptionSchema } from '../../present/rulebook.ts';
import { glossary, page } from '../../present/text/layout.ts';
import { CorrectionsSchema, correctionLines, correctionsOf } from '../../present/versions.ts';
import type { Vitals } from '../metrics.ts';
import { answer, languageOf, PlainQuery } from '../negotiate.ts';
import { answers } from '../responses.ts';

const RulesetSchema = open(
  {
    id: text(),
    name: text(),
    version: integer(),
    dice: many(integer(), 'The dice that it rolls, by their number of sides.'),
    healthStat: text('The field of `stats` that holds printed health, and of `state` that holds what is left.'),
    quietCounters: many(text(), 'The built-in counters that stand for no token, and are not for showing.'),
    options: many(RuleOptionSchema, 'Its house options.'),
    corrections: many(CorrectionsSchema, 'What each version after the first corrected.'),
  },
  { title: 'Ruleset' },
);

const quietCountersOf = ({ language }: Ruleset): string[] =>
  language.library.entries.flatMap(({ definition: { id, counter } }) => (counter?.quiet ? [id] : []));

const HealthSchema = open({ status: text() }, { title: 'Health' });

export function serviceRoutes(app: FastifyInstance, rulesets: readonly Ruleset[], vitals: Vitals): void {
  const listSchema = {
    operationId: 'listRulesets',
    tags: ['Service'],
    summary: 'List the games',
    description: 'Each ruleset with its version, its house options, and what each version corrected.',
    querystring: PlainQuery,
    response: answers('The rulesets', open({ items: many(RulesetSchema) }, { title: 'Rulesets' })),
  };
  app.get('/v1/rulesets', { schema: listSchema }, (request, reply) => {
    const language = languageOf(request);
    const items = rulesets.map((ruleset) => {
      const { id, name, version, dice, options } = ruleset;
      return {
        id,
        name,
        version,
        dice,
        healthStat: healthStatOf(ruleset),
        quietCounters: quietCountersOf(ruleset),
        options: optionsOf(options, language),
        corrections: correctionsOf(ruleset, language),
      };
    });
    return answer(reply, { items }, () =>
      page(
        glossary(items.map(({ id, name, version }) => [id, `${name}, v${version}`])),
        ...items.flatMap(({ name, corrections }) => corrections.map((each) => correctionLines(name, each, language))),
      ),
    );
  });

  const healthSchema = {
    operationId: 'getHealth',
    tags: ['Service'],
    summary: 'Is it listening?',
    description: 'Answers whether or not the database does.',
    response: answers('It listens', HealthSchema),
  };
  app.get('/healthz', { schema: healthSchema }, (_request, reply) => answer(reply, { status: 'ok' }, () => 'ok\n'));

  const readinessSchema = {
    operationId: 'getReadiness',
    tags: ['Service'],
    summary: 'Does the database answer too?',
    description: 'Stored games need it. It answers 503 while the database is starting or down, or its disk is full.',
    response: answers('It is ready', HealthSchema),
  };
  app.get('/readyz', { schema: readinessSchema }, async (_request, reply) => {
    await vitals.ping();
    return answer(reply, { status: 'ok' }, () => 'ok\n');
  });
}
