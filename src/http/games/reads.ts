import type { FastifyInstance } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { refuseFutureSeq } from '../../games/commands/command.ts';
import { namingSides } from '../../games/present/side-names.ts';
import { eventsText, gameText, roleText } from '../../games/present/text.ts';
import { wordedEvent, wordedGame } from '../../games/present/worded.ts';
import { ROLES } from '../../games/record.ts';
import type { gameReplySchemas } from '../../games/schemas/game-replies.ts';
import { GameRoleSchema, pageOf } from '../../games/schemas/replies.ts';
import { seq } from '../../games/schemas/requests.ts';
import { optional } from '../../input/vocabulary.ts';
import { voiceOf } from '../../present/voice.ts';
import { eventPage, stateAt } from '../../store/history.ts';
import { answer, languageOf, PlainQuery, querySchema, replyFormatOf } from '../negotiate.ts';
import { answers } from '../responses.ts';
import { sendWritten, writtenAnswer } from '../written.ts';
import { type GameServices, gameGuard, recipientOf, takeGame, takeRecord } from './access.ts';
import { afterField, gameOperation, gamePath, type PagingQuery, pagingFields, pagingOf } from './describe.ts';
import { etagOf } from './etag.ts';

export function readRoutes(
  app: FastifyInstance,
  services: GameServices,
  ruleset: Ruleset,
  replies: ReturnType<typeof gameReplySchemas>,
): void {
  const guard = gameGuard(services, ruleset, ROLES);

  const gameSchema = {
    ...gameOperation(
      ruleset,
      'get*Game',
      'Read a game',
      'Its board, its status and what it waits for. The `ETag` is its `seq`.',
    ),
    querystring: querySchema({ atSeq: optional(seq('Shows the game as it was after this event.')) }),
    response: answers('The game', replies.game, { headers: ['ETag'] }),
  };
  app.get<{ Querystring: { atSeq?: number } }>(
    gamePath(ruleset),
    { schema: gameSchema, ...guard },
    async (request, reply) => {
      const { charter, state: now } = takeGame(request);
      const { atSeq = now.seq } = request.query;
      refuseFutureSeq(now, atSeq, '/atSeq');
      const state = atSeq === now.seq ? now : await stateAt(services.database, charter.id, atSeq);
      const language = languageOf(request);
      reply.header('etag', etagOf(state.seq));
      const instant = request.query.atSeq === undefined ? await services.database.instantFor([state]) : undefined;
      const game = wordedGame(charter, state, voiceOf(ruleset, language), instant);
      return sendWritten(
        reply,
        writtenAnswer(replyFormatOf(request), game, () => gameText(game, language)),
      );
    },
  );

  // A route of its own, so that a game reads the same for all who hold its `ETag`.
  const roleSchema = {
    ...gameOperation(ruleset, 'get*GameRole', 'Learn your role', 'Whom your token or key speaks for in this game.'),
    querystring: PlainQuery,
    response: answers('The role', GameRoleSchema),
  };
  app.get(gamePath(ruleset, '/role'), { schema: roleSchema, ...guard }, (request, reply) => {
    const { role, side, label } = request.admission.by;
    return answer(reply, { role, side, label }, (json) => roleText(json, languageOf(request)));
  });

  const eventsSchema = {
    ...gameOperation(ruleset, 'list*Events', 'Read the audit trail', 'Every event, in order.'),
    querystring: querySchema({ ...afterField, ...pagingFields }),
    response: answers('A page of events', pageOf(`${ruleset.prefix}EventPage`, replies.event)),
  };
  type EventsQuery = PagingQuery & { after?: number };
  app.get<{ Querystring: EventsQuery }>(
    gamePath(ruleset, '/events'),
    { schema: eventsSchema, ...guard },
    async (request, reply) => {
      const { query } = request;
      const language = languageOf(request);
      const { by } = request.admission;
      const { id, reverts, sides } = takeRecord(request);
      const voice = namingSides(voiceOf(ruleset, language), sides);
      const recipient = recipientOf(services, id, by, reverts);
      const { items, next } = await eventPage(services.database, id, {
        after: query.after,
        ...pagingOf(query),
      });
      const events = { items: items.map((event) => wordedEvent(event, voice, recipient)), next };
      return sendWritten(
        reply,
        writtenAnswer(replyFormatOf(request), events, () => eventsText(events, language)),
      );
    },
  );
}
