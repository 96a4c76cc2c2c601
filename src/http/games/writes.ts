import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { TSchema } from 'typebox';
import type { Ruleset } from '../../engine/ruleset.ts';
import { sidesOf } from '../../engine/table/table.ts';
import { replyJson } from '../../games/board-json.ts';
import { namingSides } from '../../games/present/side-names.ts';
import { eventText } from '../../games/present/text.ts';
import { wordedEvent } from '../../games/present/worded.ts';
import { Refusal } from '../../games/refusal.ts';
import { InputError } from '../../input/input-error.ts';
import { flag, optional } from '../../input/vocabulary.ts';
import { voiceOf } from '../../present/voice.ts';
import { warned, withWarnings } from '../../present/warnings.ts';
import { wordedUnapplied, wordedViolations } from '../../present/worded.ts';
import { bodySizeOf } from '../input.ts';
import { answer, languageOf, PlainQuery, querySchema } from '../negotiate.ts';
import { Problem, sendProblem } from '../problems.ts';
import { creates } from '../responses.ts';
import { admit, authenticate, type GameServices, recipientOf, retryKeyOf } from './access.ts';
import { gameOperation, gamePath, WriteHeaders } from './describe.ts';
import { etagOf, matches } from './etag.ts';
import { type WriteRoute, writeRoutesOf } from './write-routes.ts';

type WriteRequest = FastifyRequest<{ Params: { id: string }; Querystring: { patch?: boolean } }>;

/** A parameter, since the body goes into the record. */
const RulingQuery = querySchema({
  patch: optional(flag("Leave out the ruling's `board`, and give in its `patch` the change since the event before.")),
});

/** The writer admits a request only when it has to read the game, so these routes have no guard before validation. */
function handlersOf(services: GameServices, ruleset: Ruleset, { path, command }: WriteRoute) {
  const letIn = (request: FastifyRequest) => admit(services, ruleset, command.roles, request);

  async function handler(request: WriteRequest, reply: FastifyReply) {
    const { event, board, isRepeat } = await services.writer.write({
      gameId: request.params.id,
      ruleset,
      credential: request.credential,
      command,
      body: request.body as never,
      key: retryKeyOf(request),
      expects: (seq) => matches(request.headers['if-match'], seq),
      admit: () => letIn(request),
      decide: (situation) =>
        reply.perform('decide', { situation, path, body: request.body, bodySize: bodySizeOf(request) }),
    });
    if (!isRepeat) services.metrics.events.inc({ ruleset: ruleset.id, type: event.type });
    const language = languageOf(request);
    reply.code(201).header('etag', etagOf(event.seq));
    const recipient = recipientOf(services, request.params.id, event.by);
    const voice = namingSides(voiceOf(ruleset, language), sidesOf(board));
    const worded = wordedEvent(event, voice, recipient, request.query.patch ? 'patch' : board);
    // A correction is the one write that types in a board.
    return answer(reply, event.type === 'correction' ? warned(worded, ruleset, board, language) : worded, (json) =>
      withWarnings(eventText(json, { ruleset, language }), json, language),
    );
  }

  async function problemFor(error: unknown, request: FastifyRequest): Promise<unknown> {
    // Whoever is not let in is told that, and nothing about the body.
    if (error instanceof InputError)
      return letIn(request).then(
        () => error,
        (refusal) => refusal,
      );
    if (!(error instanceof Refusal)) return error;
    const voice = voiceOf(ruleset, languageOf(request));
    return new Problem(error.code, error.wording, {
      violations: wordedViolations(error.violations, voice),
      unapplied: wordedUnapplied(error.unapplied, voice),
    });
  }

  const errorHandler = (error: unknown, request: FastifyRequest, reply: FastifyReply) =>
    void problemFor(error, request)
      .catch((fault) => fault)
      .then((problem) => sendProblem(problem, request, reply));
  return { onRequest: authenticate(services), handler, errorHandler };
}

export function writeRoutes(
  app: FastifyInstance,
  services: GameServices,
  ruleset: Ruleset,
  eventSchema: TSchema,
): void {
  for (const route of writeRoutesOf(ruleset)) {
    const { path, name, summary, description, body, example, isBodyOptional, givesRuling } = route;
    const schema = {
      ...gameOperation(ruleset, name, summary, description),
      headers: WriteHeaders,
      querystring: givesRuling ? RulingQuery : PlainQuery,
      body,
      response: creates('The event that it made', eventSchema, { headers: ['ETag'] }),
    };
    const config = {
      optionalBody: isBodyOptional,
      examples: () => ({ requests: { typical: { value: example } } }),
    };
    app.post(gamePath(ruleset, path), {
      schema,
      config,
      serializerCompiler: () => replyJson,
      ...handlersOf(services, ruleset, route),
    });
  }
}
