import type { FastifyInstance } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { rulingSchema } from '../../engine/schemas/replies.ts';
import { many, open, optional, text } from '../../input/vocabulary.ts';
import { FaqItemSchema } from '../../present/faq-schemas.ts';
import { listRules, RuleSchema, workedRule, workedRuleSchema } from '../../present/rulebook.ts';
import { rulesText, workedRuleText } from '../../present/text/listings.ts';
import { finderOf } from '../../search/finders.ts';
import { notAdjudicatedIn, searchRules } from '../../search/found.ts';
import { searchWords } from '../../search/schemas.ts';
import { hitsText } from '../../search/text.ts';
import { answer, languageOf, PlainQuery, querySchema } from '../negotiate.ts';
import { answers } from '../responses.ts';
import { type ById, noSuch } from './by-id.ts';

const RulesSchema = open({ items: many(RuleSchema), notAdjudicated: optional(FaqItemSchema) }, { title: 'Rules' });
const RulesQuery = querySchema({ q: searchWords('Words or a whole question, in either language.') });

/** The rulebook. */
export function ruleRoutes(app: FastifyInstance, ruleset: Ruleset, all: readonly Ruleset[]): void {
  const { id, prefix, name, schemas } = ruleset;
  const listSchema = {
    operationId: `listRulesOf${prefix}`,
    tags: [name],
    summary: 'Search the rulebook',
    description: 'Every rule, or those that bear on `q`. Typos and the words that players use are understood.',
    querystring: RulesQuery,
    response: answers('The rules, the best for `q` first', RulesSchema),
  };
  app.get<{ Querystring: { q?: string } }>(`/v1/${id}/rules`, { schema: listSchema }, async (request, reply) => {
    const language = languageOf(request);
    const { q = '' } = request.query;
    if (!/[\p{L}\p{N}]/u.test(q))
      return answer(reply, { items: listRules(ruleset, language) }, ({ items }) => rulesText(items, language));
    const finder = await finderOf(ruleset, all);
    const items = searchRules(finder, q, language);
    const notAdjudicated = notAdjudicatedIn(finder, q, language);
    return answer(reply, { items, notAdjudicated }, () => hitsText(items, language, notAdjudicated));
  });

  const oneSchema = {
    operationId: `getRuleOf${prefix}`,
    tags: [name],
    summary: 'Read a rule',
    description: 'A rule with its basis, its options and a worked example.',
    params: open({ id: text('The id that rulings cite.') }),
    querystring: PlainQuery,
    response: answers('The rule', workedRuleSchema(prefix, schemas.ruling, rulingSchema(prefix, schemas.board))),
  };
  app.get<ById>(`/v1/${id}/rules/:id`, { schema: oneSchema }, (request, reply) => {
    const language = languageOf(request);
    const rule = workedRule(ruleset, request.params.id, language);
    if (!rule) throw noSuch('rule', request.params.id, Object.keys(ruleset.rulebook));
    return answer(reply, rule, () => workedRuleText(rule, language));
  });
}
