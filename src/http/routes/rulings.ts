import type { FastifyInstance } from 'fastify';
import type { TSchema } from 'typebox';
import type { RulingRequest } from '../../engine/game.ts';
import type { Language } from '../../engine/phrase.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import {
  CheckSchema,
  legalActionsSchema,
  MeasurementSchema,
  OddsSchema,
  rulingSchema,
} from '../../engine/schemas/replies.ts';
import { setUp } from '../../engine/set-up.ts';
import { open, returned, text } from '../../input/vocabulary.ts';
import { type DiagramRequest, diagram } from '../../present/svg/diagram.ts';
import { legalActionsText, measurementText } from '../../present/text/listings.ts';
import { oddsText } from '../../present/text/odds.ts';
import { checkText, type Reader, rulingText } from '../../present/text/ruling.ts';
import { rulings, withDice } from '../../rulings.ts';
import { answer, languageOf, PlainQuery } from '../negotiate.ts';
import { answers, problems } from '../responses.ts';

interface RulingRoute<Body, Reply> {
  path: string;
  /** The start of its operation id; the ruleset's name is the end. */
  verb: string;
  summary: string;
  description: string;
  body: TSchema;
  reply: TSchema;
  rule(ruleset: Ruleset, body: Body, language: Language): Reply;
  asText(reply: Reply, reader: Reader): string;
  /** Makes its example out of the ruleset's first one. */
  example(request: RulingRequest): Body;
}

function post<Body, Reply>(app: FastifyInstance, ruleset: Ruleset, route: RulingRoute<Body, Reply>): void {
  const { summary, description, body } = route;
  const examples = () => {
    const shown = ruleset.examples
      .slice(0, 1)
      .map(({ id, title, request }) => ({ id, summary: title.en, value: route.example(request) }));
    return {
      requests: Object.fromEntries(shown.map(({ id, ...example }) => [id, example])),
      replies: Object.fromEntries(
        shown.map(({ id, summary, value }) => [id, { summary, value: route.rule(ruleset, value, 'en') }]),
      ),
    };
  };
  const operation = { operationId: `${route.verb}${ruleset.prefix}`, tags: [ruleset.name], summary, description };
  const schema = { ...operation, querystring: PlainQuery, body, response: answers(summary, route.reply) };
  app.post(`/v1/${ruleset.id}/${route.path}`, { schema, config: { examples } }, (request, reply) => {
    const language = languageOf(request);
    return answer(reply, route.rule(ruleset, request.body as Body, language), (json) =>
      route.asText(json, { ruleset, language }),
    );
  });
}

function postDiagram(app: FastifyInstance, ruleset: Ruleset): void {
  const schema = {
    operationId: `draw${ruleset.prefix}`,
    tags: [ruleset.name],
    summary: 'Draw a board',
    description: 'An SVG of the board to scale, with the ruling on it when there is an `action`.',
    querystring: PlainQuery,
    body: ruleset.schemas.diagram,
    response: { 200: { description: 'The picture', content: { 'image/svg+xml': { schema: text() } } }, ...problems },
  };
  app.post<{ Body: DiagramRequest }>(`/v1/${ruleset.id}/diagram`, { schema }, (request, reply) => {
    const svg = diagram(ruleset, withDice(request.body), languageOf(request));
    reply.type('image/svg+xml; charset=utf-8').header('content-security-policy', "default-src 'none'");
    return svg;
  });
}

/** The routes that take a board. */
export function rulingRoutes(app: FastifyInstance, ruleset: Ruleset): void {
  const { schemas, prefix } = ruleset;
  const onAction = { body: schemas.ruling, example: (request: RulingRequest) => request };
  post(app, ruleset, {
    ...onAction,
    path: 'resolve',
    verb: 'resolve',
    summary: 'Rule on an action',
    description:
      'Gives what happens, step by step, and the new board. An illegal action is an answer, not an error. ' +
      'A `pending` ruling names the die or choice that it needs: send the same request again with that added.',
    reply: rulingSchema(prefix, schemas.board),
    rule: rulings.resolve,
    asText: rulingText,
  });
  post(app, ruleset, {
    ...onAction,
    path: 'check',
    verb: 'check',
    summary: 'Check an action',
    description: 'Says whether it is legal, what it costs and what its first roll needs. It rolls nothing.',
    reply: CheckSchema,
    rule: rulings.check,
    asText: checkText,
  });
  post(app, ruleset, {
    ...onAction,
    path: 'odds',
    verb: 'oddsFor',
    summary: 'Work out exact odds',
    description: 'Faces in `dice.faces` count as already rolled, and open choices take their defaults.',
    reply: OddsSchema,
    rule: rulings.odds,
    asText: oddsText,
  });
  post(app, ruleset, {
    path: 'measure',
    verb: 'measure',
    summary: 'Measure from a model',
    description: 'Distance, contact, sight and cover to another model or a point, and the terrain behind them.',
    body: schemas.measure,
    reply: MeasurementSchema,
    rule: rulings.measure,
    asText: measurementText,
    example: ({ board, action }) => ({ board, from: action.actor ?? '', to: action.target }),
  });
  post(app, ruleset, {
    path: 'legal-actions',
    verb: 'listLegalActionsFor',
    summary: 'List what can be done now',
    description: 'Turn actions are listed only on a board with `turn`; `effect`, `place` and shots at a point never.',
    body: schemas.legalActions,
    reply: legalActionsSchema(prefix, schemas.action),
    rule: rulings.legalActions,
    asText: legalActionsText,
    example: ({ board, action }) => ({ board, actor: action.actor }),
  });
  post(app, ruleset, {
    path: 'validate',
    verb: 'validateBoardOf',
    summary: 'Validate a board',
    description: 'Gives the board as the rules read it, with AP and health filled in, or 422 with each field at fault.',
    body: schemas.validate,
    reply: open({ board: returned(schemas.board) }, { title: `${prefix}ValidBoard` }),
    rule: (game, { board }: Pick<RulingRequest, 'board'>) => ({ board: setUp(game, board).board }),
    asText: (valid) => `${JSON.stringify(valid, null, 2)}\n`,
    example: ({ board }) => ({ board }),
  });
  postDiagram(app, ruleset);
}
