/** What an organizer does around the games: creates them, lists them and hands out tokens. */
import type { FastifyInstance } from 'fastify';
import type { TSchema } from 'typebox';
import type { Ruleset } from '../../engine/ruleset.ts';
import { gameText, listText, summaryLines } from '../../games/present/text.ts';
import { wordedGame } from '../../games/present/worded.ts';
import { STATUSES } from '../../games/record.ts';
import { stale } from '../../games/refusal.ts';
import { GameSummarySchema, pageOf, TokenSchema } from '../../games/schemas/replies.ts';
import { type NewGame, type NewToken, NewTokenSchema, newGameSchema, ref } from '../../games/schemas/requests.ts';
import { decimal, flag, optional, words } from '../../input/vocabulary.ts';
import { voiceOf } from '../../present/voice.ts';
import { warned, withWarnings } from '../../present/warnings.ts';
import { createGame } from '../../store/games.ts';
import { type GameFilter, listGames } from '../../store/listing.ts';
import { type Holder, issueToken } from '../../store/tokens.ts';
import { bodySizeOf } from '../input.ts';
import { answer, languageOf, PlainQuery, querySchema } from '../negotiate.ts';
import { answers, creates } from '../responses.ts';
import { type GameServices, gameGuard, keyNameOf, keysOnly, retryKeyOf } from './access.ts';
import {
  BEARER,
  CreateHeaders,
  gameOperation,
  gamePath,
  type PagingQuery,
  pagingFields,
  pagingOf,
  WriteHeaders,
} from './describe.ts';
import { etagOf, matches } from './etag.ts';

export function createRoute(
  app: FastifyInstance,
  services: GameServices,
  ruleset: Ruleset,
  createdGame: TSchema,
): void {
  const { database } = services;
  const description =
    'It takes an API key, which is judge in the game. A board with `sides` and no models serves a physical table.';
  const { params: _, ...operation } = gameOperation(ruleset, 'create*Game', 'Create a game', description);
  const schema = {
    ...operation,
    headers: CreateHeaders,
    querystring: PlainQuery,
    body: newGameSchema(ruleset),
    response: creates('The game, with its tokens', createdGame, { headers: ['ETag', 'Location'] }),
  };
  const examples = () => ({
    requests: Object.fromEntries(
      ruleset.examples
        .slice(0, 1)
        .map(({ id, request }) => [id, { value: { board: request.board, ref: 'open-2027/round-2/table-7' } }]),
    ),
  });
  const path = `/v1/${ruleset.id}/games`;
  app.post<{ Body: NewGame }>(path, { schema, config: { examples }, ...keysOnly(services) }, async (request, reply) => {
    const key = keyNameOf(request);
    const by = { role: 'judge', key } as const;
    const { body } = request;
    const open = async () => {
      const instant = body.clock && (await database.heartbeat.now());
      return reply.perform('open', { rulesetId: ruleset.id, by, body, bodySize: bodySizeOf(request), instant });
    };
    const terms = { key: retryKeyOf(request), isRefUnique: body.uniqueRef };
    const { charter, state, holders, isRepeat } = await createGame(database, key, open, terms);
    if (!isRepeat) services.metrics.events.inc({ ruleset: ruleset.id, type: 'created' });
    const named = (wanted: (holder: Holder) => boolean) =>
      holders
        .filter(wanted)
        .map(({ id, role, side }): [string, string] => [side || role, database.keyring.tokenFor(id)]);
    const [sides, others] = [named(({ side }) => side !== ''), named(({ side }) => side === '')];
    const tokens = { sides: Object.fromEntries(sides), ...Object.fromEntries(others) };
    const language = languageOf(request);
    const game = wordedGame(charter, state, voiceOf(ruleset, language));
    reply.code(201).header('location', `${path}/${charter.id}`).header('etag', etagOf(state.seq));
    return answer(reply, warned({ ...game, tokens }, ruleset, game.board, language), (json) =>
      withWarnings(gameText(game, language, [...sides, ...others]), json, language),
    );
  });
}

export function listRoute(app: FastifyInstance, services: GameServices): void {
  const schema = {
    operationId: 'listGames',
    tags: ['Organizing'],
    summary: 'List your games',
    description: 'The games that this API key created, oldest first.',
    security: BEARER,
    querystring: querySchema({
      ref: optional(ref('Exactly this reference.')),
      refPrefix: optional(ref('References that start with this.')),
      status: optional(words(STATUSES)),
      openCalls: optional(flag('Only games with an open call for a judge, or only those without.')),
      idleSeconds: optional(decimal(0, 1e9, 'Only active games that have had no event for this long.')),
      ...pagingFields,
    }),
    response: answers('A page of games', pageOf('GamePage', GameSummarySchema)),
  };
  app.get<{ Querystring: GameFilter & PagingQuery }>(
    '/v1/games',
    { schema, ...keysOnly(services) },
    async (request, reply) => {
      const { query } = request;
      const language = languageOf(request);
      const games = await listGames(services.database, keyNameOf(request), query, pagingOf(query));
      return answer(reply, games, () => listText(games, language, (game) => summaryLines(game, language)));
    },
  );
}

export function tokenRoute(app: FastifyInstance, services: GameServices, ruleset: Ruleset): void {
  const description = 'For the judge. It replaces the token with that role, side and label, whose streams then close.';
  const schema = {
    ...gameOperation(ruleset, 'issue*Token', 'Issue a token', description),
    headers: WriteHeaders,
    querystring: PlainQuery,
    body: NewTokenSchema,
    response: creates('The new token', TokenSchema),
  };
  const examples = () => ({ requests: { typical: { value: { role: 'spectator', label: 'The big screen' } } } });
  const options = { schema, config: { examples }, ...gameGuard(services, ruleset, ['judge']) };
  app.post<{ Body: NewToken }>(gamePath(ruleset, '/tokens'), options, async (request, reply) => {
    const { game, first } = request.admission;
    if (!first && !matches(request.headers['if-match'], game.state.seq)) throw stale(game.state.seq);
    const { id } = await issueToken(services.database, game, request.body, retryKeyOf(request));
    const token = services.database.keyring.tokenFor(id);
    reply.code(201);
    return answer(reply, { token, ...request.body }, () => `${token}\n`);
  });
}
