/** Each route that takes a board or a definition: what it does, on whichever thread, and what OpenAPI says of it. */

import type { TSchema } from 'typebox';
import type { Definition } from '../../engine/abilities/language/definition.ts';
import type { RulingRequest } from '../../engine/game.ts';
import { setUp } from '../../engine/judging/set-up.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import {
  ForceCheckSchema,
  FoundPathSchema,
  legalActionsSchema,
  MeasurementSchema,
  OddsSchema,
} from '../../engine/schemas/advice.ts';
import { explanationSchema } from '../../engine/schemas/explanation.ts';
import { CheckSchema, rulingSchema, warnings } from '../../engine/schemas/replies.ts';
import { BATCHED_ROUTES } from '../../engine/schemas/requests.ts';
import type { Language } from '../../engine/sentences/phrase.ts';
import { open, returned, text } from '../../input/vocabulary.ts';
import { type DiagramRequest, diagram } from '../../present/svg/diagram.ts';
import { explanationText } from '../../present/text/abilities.ts';
import { batchText } from '../../present/text/batch.ts';
import { jsonText } from '../../present/text/layout.ts';
import { legalActionsText, measurementText, pathText } from '../../present/text/listings.ts';
import { oddsText } from '../../present/text/odds.ts';
import { checkText, forceCheckText, type Reader, rulingText } from '../../present/text/ruling.ts';
import { warned } from '../../present/warnings.ts';
import { rulings, withDice } from '../../rulings.ts';
import { batchReplySchema, ruleOnBatch } from './batch.ts';

export interface RulingRoute<Body = unknown, Reply = unknown> {
  path: string;
  /** The start of its operation id; the ruleset's name is the end. */
  verb: string;
  summary: string;
  description: string;
  body: TSchema;
  /** What is read of the body beforehand, where `rule` reads the rest. */
  outline?: TSchema;
  reply: TSchema;
  /** The reply's only media type, where it has no JSON form. */
  media?: string;
  /** The weight of a byte of its body, where much of its work is not counted by the rules. */
  byteCost?: number;
  /** `seed` is for a request that brings no dice. */
  rule(ruleset: Ruleset, body: Body, language: Language, seed?: string): Reply;
  asText(reply: Reply, reader: Reader): string;
  /** Makes its example out of the ruleset's first one. */
  example?(request: RulingRequest): Body;
}

/** In words that every game has. */
const SECOND_WIND: Definition = {
  id: 'second-wind',
  name: 'Second Wind',
  clauses: [{ type: 'trigger', on: 'kills', limit: { per: 'round' }, do: [{ type: 'heal', to: 'self', amount: 1 }] }],
};

const route = <Body, Reply>(typed: RulingRoute<Body, Reply>): RulingRoute => typed;

export function rulingRoutesOf(ruleset: Ruleset): RulingRoute[] {
  const { schemas, prefix } = ruleset;
  const onAction = { body: schemas.ruling, example: (request: RulingRequest) => request };
  return [
    route({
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
    }),
    route({
      ...onAction,
      path: 'check',
      verb: 'check',
      summary: 'Check an action',
      description: 'Says whether it is legal, what it costs and what its first roll needs. It rolls nothing.',
      reply: CheckSchema,
      rule: rulings.check,
      asText: checkText,
    }),
    route({
      ...onAction,
      path: 'odds',
      verb: 'oddsFor',
      summary: 'Work out exact odds',
      description:
        'Faces in `dice.faces` count as already rolled, and open choices take their defaults. ' +
        'Where exact odds are too complex, `estimate: true` gets a seeded sample with `exact: false` and its `margin`.',
      reply: OddsSchema,
      rule: rulings.odds,
      asText: oddsText,
    }),
    route({
      path: 'batch',
      verb: 'ruleOnBatchFor',
      summary: 'Rule on many actions on one board',
      description:
        'Each request is answered on `board` as it was sent, as its own route would, but with `patch` in place of the new board. ' +
        'A request at fault gets a problem as its item. So does each that is left when the work of one request is spent.',
      body: schemas.batch,
      outline: schemas.batchOutline,
      reply: batchReplySchema(ruleset),
      rule: ruleOnBatch,
      asText: batchText,
      example: ({ board, ...request }) => ({ board, requests: BATCHED_ROUTES.map((route) => ({ route, ...request })) }),
    }),
    route({
      path: 'measure',
      verb: 'measure',
      summary: 'Measure from a model',
      description: 'Distance, contact, sight and cover to another model or a point, and the terrain behind them.',
      body: schemas.measure,
      reply: MeasurementSchema,
      rule: rulings.measure,
      asText: measurementText,
      example: ({ board, action }) => ({ board, from: action.actor ?? '', to: action.target }),
    }),
    route({
      path: 'path',
      verb: 'findPathFor',
      summary: 'Find the shortest path',
      description:
        'The shortest legal path of one move, to a point or into contact with a model. ' +
        'It judges the ground and the distance; `check` judges the turn, AP and states.',
      body: schemas.path,
      reply: FoundPathSchema,
      rule: rulings.path,
      asText: pathText,
      example: ({ board, action }) => {
        const { x = 0, y = 0 } = board.models.find(({ id }) => id === action.actor) ?? {};
        return { board, actor: action.actor ?? '', to: { x, y: y + 3 } };
      },
    }),
    route({
      path: 'legal-actions',
      verb: 'listLegalActionsFor',
      summary: 'List what can be done now',
      description:
        'On a board with a `scenario`, or with `points`, it offers places, paths and blasts, and can carry a game ' +
        'to its result. Turn actions are listed only on a board with `turn`, and `effect` never.',
      body: schemas.legalActions,
      reply: legalActionsSchema(prefix, schemas.action),
      rule: rulings.legalActions,
      asText: legalActionsText,
      example: ({ board, action }) => ({ board, actor: action.actor }),
    }),
    route({
      path: 'validate',
      verb: 'validateBoardOf',
      summary: 'Validate a board',
      description:
        'Gives the board as the rules read it, with AP and health filled in, or 422 with each field at fault.',
      body: schemas.validate,
      reply: open({ board: returned(schemas.board), warnings }, { title: `${prefix}ValidBoard` }),
      rule: (game, { board }: Pick<RulingRequest, 'board'>, language) =>
        warned({ board: setUp(game, board).board }, game, board, language),
      asText: ({ board }) => jsonText({ board }),
      example: ({ board }) => ({ board }),
    }),
    route({
      path: 'diagram',
      verb: 'draw',
      summary: 'Draw a board',
      description: 'An SVG of the board to scale, with the ruling on it when there is an `action`.',
      body: schemas.diagram,
      reply: text(),
      media: 'image/svg+xml',
      byteCost: 100,
      rule: (game, request: DiagramRequest, language, seed) => diagram(game, withDice(request, seed), language),
      asText: (svg) => svg,
      example: onAction.example,
    }),
    route({
      path: 'forces/check',
      verb: 'checkForceOf',
      summary: 'Check a force',
      description:
        'Says what the models cost and whether they make a legal force at `limit`, with every broken rule. ' +
        'An illegal force is an answer, not an error. Imported models can be sent as they are.',
      body: schemas.force,
      reply: ForceCheckSchema,
      rule: rulings.checkForce,
      asText: forceCheckText,
      example: ({ board: { models } }) => ({
        limit: 300,
        models: models.filter(({ side }) => side === models[0]?.side),
      }),
    }),
    route({
      path: 'abilities/explain',
      verb: 'explainAbilityOf',
      summary: 'Explain an ability',
      description:
        'Says in plain words what a definition does, or an ability named as a card prints it. ' +
        'A faulty definition gets the 422 that it would get on a board.',
      body: schemas.explain,
      reply: explanationSchema(prefix),
      byteCost: 100,
      rule: rulings.explain,
      asText: explanationText,
      example: () => ({ ability: SECOND_WIND }),
    }),
  ];
}
