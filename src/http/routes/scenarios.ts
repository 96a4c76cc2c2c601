import type { FastifyInstance } from 'fastify';
import { namedIn } from '../../engine/match/scenarios/names.ts';
import type { ShippedScenario } from '../../engine/match/scenarios/shipped.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Language } from '../../engine/sentences/phrase.ts';
import { many, open, returned, text } from '../../input/vocabulary.ts';
import { cited, page, wrap } from '../../present/text/layout.ts';
import { answer, languageOf, PlainQuery } from '../negotiate.ts';
import { answers } from '../responses.ts';
import { type ById, itemWithId } from './by-id.ts';

const worded = ({ id, title, text: rules, board }: ShippedScenario, language: Language) => ({
  id,
  title: title[language],
  text: rules[language],
  board: namedIn(language, board),
});

const linesOf = ({ id, title, text: rules }: ReturnType<typeof worded>) => [...cited(title, id), ...wrap(rules, '  ')];

export function scenarioRoutes(app: FastifyInstance, { id, prefix, name, schemas, scenarios }: Ruleset): void {
  const shipped = open(
    { id: text(), title: text(), text: text('How it is won.'), board: returned(schemas.board) },
    {
      title: `${prefix}ShippedScenario`,
      description: 'Its `board` lacks only the models of `red` and `blue`. Its names are in the language asked for.',
    },
  );
  const listSchema = {
    operationId: `listScenariosOf${prefix}`,
    tags: [name],
    summary: 'List the scenarios',
    description: "Umpire's own, each with terrain and zones, ready for two forces.",
    querystring: PlainQuery,
    response: answers('The scenarios', open({ items: many(shipped) }, { title: `${prefix}Scenarios` })),
  };
  app.get(`/v1/${id}/scenarios`, { schema: listSchema }, (request, reply) => {
    const items = scenarios.map((scenario) => worded(scenario, languageOf(request)));
    return answer(reply, { items }, () => page(...items.map(linesOf)));
  });

  const oneSchema = {
    operationId: `getScenarioOf${prefix}`,
    tags: [name],
    summary: 'Get a scenario',
    description: 'Add the models to its `board`, with no places, and deploy them.',
    params: open({ id: text('The id of a scenario.') }),
    querystring: PlainQuery,
    response: answers('The scenario', shipped),
  };
  app.get<ById>(`/v1/${id}/scenarios/:id`, { schema: oneSchema }, (request, reply) => {
    const scenario = itemWithId('scenario', request.params.id, scenarios);
    return answer(reply, worded(scenario, languageOf(request)), (found) => page(linesOf(found)));
  });
}
