/** Exports, and the means to check them. */
import type { FastifyInstance } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { exportGame } from '../../games/export.ts';
import { GAME_LIMITS } from '../../games/limits.ts';
import { ROLES } from '../../games/record.ts';
import { ExportSchema } from '../../games/schemas/game-replies.ts';
import { pageOf, SigningKeySchema, VerdictSchema } from '../../games/schemas/replies.ts';
import { read } from '../../input/reader.ts';
import { page } from '../../present/text/layout.ts';
import { signingKeys } from '../../store/keys.ts';
import { answer, PlainQuery, replyFormatOf } from '../negotiate.ts';
import { sendPiecemeal } from '../piecemeal.ts';
import { hungUp } from '../problems.ts';
import { answers, fileOf, problems } from '../responses.ts';
import { type Pages, takeUploads } from '../uploads.ts';
import { sendWritten } from '../written.ts';
import { type GameServices, gameGuard, takeGame } from './access.ts';
import { gameOperation, gamePath } from './describe.ts';

/** For the files that are arriving, waiting or being verified. */
const UPLOAD_ROOM = { name: 'verify', bytes: 2 * GAME_LIMITS.exportBytes };

export function exportRoute(app: FastifyInstance, services: GameServices, ruleset: Ruleset): void {
  const schema = {
    ...gameOperation(ruleset, 'export*Game', 'Export a game', 'The whole game as one signed file, in no language.'),
    querystring: PlainQuery,
    response: {
      200: fileOf('The export', 'application/json', ExportSchema, ['Content-Disposition']),
      ...problems,
    },
  };
  app.get(gamePath(ruleset, '/export'), { schema, ...gameGuard(services, ruleset, ROLES) }, (request, reply) => {
    const { charter, state } = takeGame(request);
    const { id } = charter;
    const hangUp = new AbortController();
    reply.raw.once('close', () => hangUp.abort(hungUp()));
    const events = services.bulk.eventsUpTo(id, state.seq, hangUp.signal);
    const pieces = exportGame(charter, state, events, services.database.keyring);
    return sendPiecemeal(reply, pieces, {
      'content-type': 'application/json; charset=utf-8',
      'content-disposition': `attachment; filename="${id}.json"`,
    });
  });
}

const ZEROS = '0'.repeat(64);

/** A true export is a whole game signed by its server, so the document shows only the form of one. */
const SAMPLE_EXPORT = {
  summary: 'The form of an export, unsigned: paste your own over it',
  value: {
    format: 1,
    at: '2026-01-01T12:00:00.000Z',
    game: {
      id: '00000000-0000-4000-8000-000000000000',
      ruleset: 'dark-age',
      status: 'active',
      seq: 0,
      diceMode: 'server',
      commitment: ZEROS,
      board: {},
    },
    events: [],
    publicKey: ZEROS,
    signature: ZEROS.repeat(2),
  },
};

export function auditRoutes(app: FastifyInstance, { database, hub }: GameServices): void {
  const verifySchema = {
    operationId: 'verifyExport',
    tags: ['Organizing'],
    summary: 'Verify an export',
    description: "It trusts this server's signing keys. An export that fails is an answer, not an error.",
    querystring: PlainQuery,
    body: ExportSchema,
    response: answers('The verdict', VerdictSchema),
  };
  const verifyOptions = {
    schema: verifySchema,
    bodyLimit: GAME_LIMITS.exportBytes,
    config: { takesBytes: true, examples: () => ({ requests: { sample: SAMPLE_EXPORT } }) },
    // The file's shape is one of the checks, and nothing in it may be mended.
    validatorCompiler: () => () => true,
  };
  app.register(async (scope) => {
    takeUploads(scope, UPLOAD_ROOM, hub);
    scope.post<{ Body: Pages }>('/v1/verify', verifyOptions, async (request, reply) => {
      read(PlainQuery, request.query);
      const trustedKeys = (await signingKeys(database)).map(({ publicKey }) => publicKey);
      return sendWritten(
        reply,
        await reply.perform('verify', { file: request.body, trustedKeys, replyFormat: replyFormatOf(request) }),
      );
    });
  });

  const keysSchema = {
    operationId: 'listSigningKeys',
    tags: ['Organizing'],
    summary: 'List the signing keys',
    description: 'The public keys that have signed exports here. The one in use comes first.',
    querystring: PlainQuery,
    response: answers('The keys', pageOf('SigningKeys', SigningKeySchema)),
  };
  app.get('/v1/signing-keys', { schema: keysSchema }, async (_request, reply) => {
    const items = await signingKeys(database);
    return answer(reply, { items }, () =>
      page(items.map(({ publicKey, retired }) => `${publicKey}${retired ? ' retired' : ''}`)),
    );
  });
}
