import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { refuseFutureSeq } from '../../games/commands/command.ts';
import { GAME_LIMITS } from '../../games/limits.ts';
import { wordedEvent } from '../../games/present/worded.ts';
import { type GameEvent, ROLES } from '../../games/record.ts';
import { seq } from '../../games/schemas/requests.ts';
import { line, open, optional, text } from '../../input/vocabulary.ts';
import { voiceOf } from '../../present/voice.ts';
import { languageOf, querySchema } from '../negotiate.ts';
import { Problem } from '../problems.ts';
import { fileOf, problems } from '../responses.ts';
import { type GameServices, gameGuard, recipientOf, takeGame } from './access.ts';
import { afterField, BEARER, gameOperation, gamePath } from './describe.ts';
import { follow } from './follow.ts';

type StreamRequest = FastifyRequest<{ Querystring: { after?: number }; Headers: { 'last-event-id'?: number } }>;

const HEADERS = { 'content-type': 'text/event-stream; charset=utf-8', 'x-accel-buffering': 'no', connection: 'close' };

const schemaOf = (ruleset: Ruleset) => ({
  ...gameOperation(
    ruleset,
    'stream*Game',
    'Follow a game live',
    "Server-sent events, from the first or from where you left off. Each one's `id` is its `seq`, and its `data` is the event.",
  ),
  security: [...BEARER, { spectatorToken: [] }],
  headers: open({ 'last-event-id': optional(seq('The last `seq` that you have. It overrules `after`.', 0)) }),
  querystring: querySchema({
    ...afterField,
    token: optional(line(200, "A spectator's token, in place of the header.")),
  }),
  response: { 200: fileOf('The stream', 'text/event-stream', text(), ['X-Accel-Buffering']), ...problems },
});

/** The streams that this server has open, each under the credential and game that it is for. */
class OpenStreams {
  readonly #holders = new Map<AbortController, string>();

  get size(): number {
    return this.#holders.size;
  }

  open(holder: string): AbortController {
    const { streams, streamsOfCredential } = GAME_LIMITS;
    const held = [...this.#holders.values()].filter((other) => other === holder).length;
    if (this.size >= streams || held >= streamsOfCredential) {
      const detail = `A server keeps ${streams} streams open, and ${streamsOfCredential} for one credential in one game`;
      throw new Problem('busy', detail, { retryAfter: 5 });
    }
    const stream = new AbortController();
    this.#holders.set(stream, holder);
    stream.signal.addEventListener('abort', () => this.#holders.delete(stream));
    return stream;
  }

  closeAll(): void {
    for (const stream of this.#holders.keys()) stream.abort();
  }
}

export function streamRoutes(
  app: FastifyInstance,
  services: GameServices,
  rulesets: readonly Ruleset[],
  clientTimeout: number,
): void {
  const streams = new OpenStreams();
  app.addHook('preClose', async () => streams.closeAll());

  for (const ruleset of rulesets) {
    const options = {
      schema: schemaOf(ruleset),
      config: { takesQueryToken: true },
      exposeHeadRoute: false,
      ...gameGuard(services, ruleset, ROLES),
    };
    app.get(gamePath(ruleset, '/stream'), options, (request: StreamRequest, reply) => {
      const { credential, headers, query } = request;
      const { by } = request.admission;
      const { charter, state } = takeGame(request);
      const after = headers['last-event-id'] ?? query.after ?? 0;
      refuseFutureSeq(state, after, after === query.after ? '/after' : '/last-event-id');
      const stream = streams.open(`${charter.id} ${credential.id}`);
      const voice = voiceOf(ruleset, languageOf(request));
      const recipient = recipientOf(services, charter.id, by);
      const render = (event: GameEvent) => wordedEvent(event, voice, recipient);
      const follower = {
        gameId: charter.id,
        tokenId: credential.tokenId,
        after,
        patience: clientTimeout * 1000,
        render,
      };

      const { raw: response } = reply.hijack();
      response
        .once('close', () => stream.abort())
        .writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...HEADERS });
      if (response.destroyed) stream.abort();
      services.metrics.streams.inc();
      void follow(services, response, follower, stream.signal)
        .catch((err) => request.log.error({ err }, 'a stream failed'))
        .finally(() => {
          services.metrics.streams.dec();
          stream.abort();
          response.end();
        });
    });
  }
}
