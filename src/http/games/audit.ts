/** Exports, and the means to check them. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { exportGame } from '../../games/export.ts';
import { GAME_LIMITS, MEBIBYTE } from '../../games/limits.ts';
import { verdictText } from '../../games/present/text.ts';
import { ROLES } from '../../games/record.ts';
import { ExportSchema } from '../../games/schemas/game-replies.ts';
import { pageOf, SigningKeySchema, VerdictSchema } from '../../games/schemas/replies.ts';
import { verifyExport } from '../../games/verify/verify.ts';
import { read } from '../../input/reader.ts';
import { page } from '../../present/text/layout.ts';
import { rulesets } from '../../rulesets/index.ts';
import { eventsBetween } from '../../store/history.ts';
import { signingKeys } from '../../store/keys.ts';
import { answer, languageOf, PlainQuery } from '../negotiate.ts';
import { Problem } from '../problems.ts';
import { answers, problems } from '../responses.ts';
import { gameGuard, type Hall } from './access.ts';
import { gameOperation, gamePath } from './describe.ts';

const LARGE_FILES_AT_ONCE = 2;

export function exportRoute(app: FastifyInstance, hall: Hall, ruleset: Ruleset): void {
  const schema = {
    ...gameOperation(ruleset, 'export*Game', 'Export a game', 'The whole game as one signed file, in no language.'),
    querystring: PlainQuery,
    response: {
      200: { description: 'The export', content: { 'application/json': { schema: ExportSchema } } },
      ...problems,
    },
  };
  app.get(
    gamePath(ruleset, '/export'),
    { schema, ...gameGuard(hall, ruleset, ROLES) },
    async ({ admission }, reply) => {
      const { charter, state } = admission.game;
      const events = await eventsBetween(hall.database, charter.id, 0, state.seq);
      reply.header('content-disposition', `attachment; filename="${charter.id}.json"`);
      return exportGame(charter, state, events, hall.database.keyring);
    },
  );
}

/** Anyone may post a file of many megabytes, so only a few are held in memory at a time. */
function limitLargeFiles() {
  let held = 0;
  return async ({ headers }: FastifyRequest, reply: FastifyReply) => {
    if (Number(headers['content-length']) <= 4 * MEBIBYTE) return;
    if (held >= LARGE_FILES_AT_ONCE)
      throw new Problem('busy', 'Other large exports are being verified', { retryAfter: 5 });
    held++;
    reply.raw.once('close', () => held--);
  };
}

export function auditRoutes(app: FastifyInstance, { database }: Hall): void {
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
    onRequest: limitLargeFiles(),
    // The file's shape is one of the checks, and nothing in it may be mended.
    validatorCompiler: () => () => true,
  };
  app.post('/v1/verify', verifyOptions, async (request, reply) => {
    read(PlainQuery, request.query);
    const language = languageOf(request);
    const trustedKeys = (await signingKeys(database)).map(({ publicKey }) => publicKey);
    const verdict = await verifyExport(request.body, { trustedKeys, rulesets, language });
    return answer(reply, verdict, () => verdictText(verdict, language));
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
