/** One stream for all the games of an API key. */

import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { summaryOf } from '../../games/overview.ts';
import { namingSides } from '../../games/present/side-names.ts';
import { wordedEvent } from '../../games/present/worded.ts';
import { ref } from '../../games/schemas/requests.ts';
import { invalidField } from '../../input/input-error.ts';
import { flag, open, optional, text, whole } from '../../input/vocabulary.ts';
import { voiceOf } from '../../present/voice.ts';
import { EVERY_GAME } from '../../store/changes.ts';
import { endOfFeed } from '../../store/feed.ts';
import { languageOf, querySchema } from '../negotiate.ts';
import { fileOf, problems } from '../responses.ts';
import { type GameServices, keyNameOf, keysOnly, recipientOf } from './access.ts';
import { BEARER } from './describe.ts';
import type { OpenStreams } from './open-streams.ts';

type StreamRequest = FastifyRequest<{
  Querystring: { after?: number; refPrefix?: string; live?: boolean };
  Headers: { 'last-event-id'?: number };
}>;

/** Every write to any game wakes it, so a busy hall is read in batches. */
const PACE_MS = 50;

const position = (about: string) => optional(whole(0, 2e9, about));

const schema = {
  operationId: 'streamGames',
  tags: ['Organizing'],
  summary: 'Follow all your games live',
  description:
    "Server-sent events, each once and each game's in order. The `id` counts the events of all this key's games. " +
    'The `data` is the event, with `game`: its item of `GET /v1/games` as it stands when the event is sent.',
  security: BEARER,
  headers: open({ 'last-event-id': position('The last `id` that you have. It overrules `after` and `live`.') }),
  querystring: querySchema({
    after: position('Only the events after this `id`.'),
    live: optional(flag('Starts with the next event, rather than the first.')),
    refPrefix: optional(ref('Only games whose reference starts with this.')),
  }),
  response: { 200: fileOf('The stream', 'text/event-stream', text(), ['X-Accel-Buffering']), ...problems },
};

async function startOf({ database }: GameServices, request: StreamRequest): Promise<number> {
  const { headers, query } = request;
  const after = headers['last-event-id'] ?? query.after;
  if (!after && !query.live) return 0;
  const end = await endOfFeed(database, keyNameOf(request));
  if (after === undefined || after <= end) return after ?? end;
  const pointer = after === query.after ? '/after' : '/last-event-id';
  throw invalidField('invalid-request', pointer, {
    en: `is ${after}, but this key's last event is ${end}`,
    ru: `указано ${after}, но последнее событие этого ключа — ${end}`,
  });
}

export function keyStreamRoute(
  app: FastifyInstance,
  services: GameServices,
  rulesets: readonly Ruleset[],
  streams: OpenStreams,
): void {
  const options = { schema, exposeHeadRoute: false, ...keysOnly(services) };
  app.get('/v1/stream', options, async (request: StreamRequest, reply) => {
    const key = keyNameOf(request);
    const voices = new Map(rulesets.map((ruleset) => [ruleset.id, voiceOf(ruleset, languageOf(request))]));
    const read = async (last: number) => {
      const { items, ...news } = await services.bulk.nextOfKey(key, last, request.query.refPrefix);
      const instant = await services.database.instantFor(items.map(({ overview }) => overview));
      const messages = items.flatMap(({ position: id, event, charter, overview, reverts }) => {
        const voice = voices.get(charter.ruleset);
        const recipient = recipientOf(services, charter.id, { role: 'judge', key }, reverts);
        const game = summaryOf(charter, overview, instant);
        return voice ? [{ id, data: { ...wordedEvent(event, namingSides(voice, game.sides), recipient), game } }] : [];
      });
      return { messages, ...news };
    };
    return streams.serve(reply, {
      watched: EVERY_GAME,
      after: await startOf(services, request),
      paceMs: PACE_MS,
      read,
    });
  });
}
