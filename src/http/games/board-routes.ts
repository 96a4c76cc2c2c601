/** The questions that take a board, asked of a stored game's own. They store nothing. */
import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { TObject } from 'typebox';
import type { Ruleset } from '../../engine/ruleset.ts';
import { haltOf } from '../../games/awaited.ts';
import { ROLES } from '../../games/record.ts';
import { closed } from '../../input/vocabulary.ts';
import { bodySizeOf } from '../input.ts';
import { PlainQuery, querySchema, replyFormatOf } from '../negotiate.ts';
import { type RulingRoute, rulingRoutesOf } from '../routes/ruling-routes.ts';
import { responseOf, sendRuling } from '../routes/rulings.ts';
import { type GameServices, gameGuard, takeGame } from './access.ts';
import { gameOperation, gamePath } from './describe.ts';
import { etagOf } from './etag.ts';

const PATHS = ['legal-actions', 'check', 'odds', 'measure', 'path', 'diagram'];

/** These need nothing but the board, so they can be read, with these parameters. */
const READ_WITH: Record<string, string[]> = { 'legal-actions': ['actor', 'odds'], diagram: [] };

function withoutBoard({ body }: RulingRoute) {
  const { properties, title = '', description } = body as TObject & { title?: string; description?: string };
  const { board: _, ...fields } = properties;
  return { fields, schema: closed(fields, { title: `${title}InGame`, description }) };
}

function register(app: FastifyInstance, services: GameServices, ruleset: Ruleset, route: RulingRoute): void {
  const { path, verb, summary, byteCost } = route;
  const about = `As \`POST /v1/${ruleset.id}/${path}\`, on the game's board, whose \`seq\` is the \`ETag\`.`;
  const operation = (name: string) => ({
    ...gameOperation(ruleset, name, `${summary}, in a game`, about),
    response: responseOf(route, ['ETag']),
  });
  const guard = gameGuard(services, ruleset, ROLES);
  const respond = async (request: FastifyRequest, reply: FastifyReply, question: object) => {
    const { state } = takeGame(request);
    const call = { rulesetId: ruleset.id, path, byteCost, seed: randomUUID(), replyFormat: replyFormatOf(request) };
    const asked = {
      board: state.board,
      question,
      size: bodySizeOf(request) + JSON.stringify(state.board).length,
      halt: haltOf(state),
    };
    const answer = await reply.perform('ruleInGame', { ...call, ...asked });
    return sendRuling(reply.header('etag', etagOf(state.seq)), route, answer);
  };

  const { fields, schema: body } = withoutBoard(route);
  const examples = () => {
    const { board: _, ...value } =
      ((ruleset.examples[0] && route.example?.(ruleset.examples[0].request)) as { board?: object }) ?? {};
    return { requests: { typical: { value } } };
  };
  const parameters = READ_WITH[path];
  const config = { optionalBody: parameters !== undefined, examples };
  const schema = { ...operation(`${verb}*Game`), querystring: PlainQuery, body };
  app.post(gamePath(ruleset, `/${path}`), { schema, config, ...guard }, (request, reply) =>
    respond(request, reply, request.body as object),
  );
  if (!parameters) return;

  const own = (from: object) => Object.fromEntries(Object.entries(from).filter(([name]) => parameters.includes(name)));
  const readSchema = { ...operation(`${verb}*GameNow`), querystring: querySchema(own(fields)) };
  app.get(gamePath(ruleset, `/${path}`), { schema: readSchema, ...guard }, (request, reply) =>
    respond(request, reply, own(request.query as object)),
  );
}

export function boardRoutes(app: FastifyInstance, services: GameServices, ruleset: Ruleset): void {
  for (const route of rulingRoutesOf(ruleset)) if (PATHS.includes(route.path)) register(app, services, ruleset, route);
}
