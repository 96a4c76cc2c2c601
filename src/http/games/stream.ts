import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { refuseFutureSeq } from '../../games/commands/command.ts';
import { namingSides } from '../../games/present/side-names.ts';
import { wordedEvent } from '../../games/present/worded.ts';
import { ROLES } from '../../games/record.ts';
import { seq } from '../../games/schemas/requests.ts';
import { line, open, optional, text } from '../../input/vocabulary.ts';
import { voiceOf } from '../../present/voice.ts';
import { languageOf, querySchema } from '../negotiate.ts';
import { fileOf, problems } from '../responses.ts';
import { type GameServices, gameGuard, recipientOf, takeRecord } from './access.ts';
import { afterField, BEARER, gameOperation, gamePath } from './describe.ts';
import type { OpenStreams } from './open-streams.ts';

type StreamRequest = FastifyRequest<{ Querystring: { after?: number }; Headers: { 'last-event-id'?: number } }>;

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

export function streamRoute(
  app: FastifyInstance,
  services: GameServices,
  ruleset: Ruleset,
  streams: OpenStreams,
): void {
  const options = {
    schema: schemaOf(ruleset),
    config: { takesQueryToken: true },
    exposeHeadRoute: false,
    ...gameGuard(services, ruleset, ROLES),
  };
  app.get(gamePath(ruleset, '/stream'), options, (request: StreamRequest, reply) => {
    const { headers, query } = request;
    const { by } = request.admission;
    const record = takeRecord(request);
    const after = headers['last-event-id'] ?? query.after ?? 0;
    refuseFutureSeq(record, after, after === query.after ? '/after' : '/last-event-id');
    const voice = namingSides(voiceOf(ruleset, languageOf(request)), record.sides);
    const recipient = recipientOf(services, record.id, by, record.reverts);
    const read = async (last: number) => {
      const { items, next } = await services.bulk.nextEvents(record.id, last);
      const messages = items.map((event) => ({ id: event.seq, data: wordedEvent(event, voice, recipient) }));
      return { messages, reached: items.at(-1)?.seq ?? last, hasMore: next !== undefined };
    };
    return streams.serve(reply, { watched: record.id, after, read });
  });
}
