/** Importing the cards that a player owns. */

import type { FastifyInstance, FastifyRequest } from 'fastify';
import Type from 'typebox';
import type { Ruleset } from '../../engine/ruleset.ts';
import { exampleRosterOf, templateOf } from '../../import/examples.ts';
import { IMPORT_LIMITS } from '../../import/limits.ts';
import { importedSchema } from '../../import/schemas.ts';
import { read } from '../../input/reader.ts';
import { closed, list, text } from '../../input/vocabulary.ts';
import type { HubCalls } from '../hub/hub.ts';
import { languageOf, PlainQuery, replyFormatOf } from '../negotiate.ts';
import { answers, fileOf, problems } from '../responses.ts';
import { type Pages, takeUploads } from '../uploads.ts';
import { sendWritten } from '../written.ts';

/** For the files that are arriving, waiting or being read. */
const UPLOAD_ROOM = { name: 'import', bytes: 4 * IMPORT_LIMITS.bytes };

const File = Type.Unsafe<string>({ type: 'string', contentMediaType: 'application/octet-stream', format: 'binary' });

const body = {
  content: {
    'application/octet-stream': { schema: File },
    'text/csv': { schema: text() },
    'application/json': {
      schema: Type.Unsafe({ type: 'object', additionalProperties: true, description: "New Recruit's roster." }),
    },
    'multipart/form-data': { schema: closed({ file: list(File, IMPORT_LIMITS.files) }) },
  },
};

/** As the client sent it, since `headers` has every body called JSON. */
function contentTypeOf({ raw: { rawHeaders } }: FastifyRequest): string {
  const at = rawHeaders.findIndex((name, index) => index % 2 === 0 && name.toLowerCase() === 'content-type');
  return at < 0 ? '' : (rawHeaders[at + 1] ?? '');
}

function importRoute(app: FastifyInstance, ruleset: Ruleset): void {
  const schema = {
    operationId: `importCardsOf${ruleset.prefix}`,
    tags: [ruleset.name],
    summary: 'Import cards',
    description:
      'Takes BattleScribe catalogues and rosters, zipped or not, New Recruit rosters and CSV, told apart by their content: ' +
      'one file as the body, of any content type, or several as parts named `file`. Nothing is stored.',
    querystring: PlainQuery,
    body,
    response: answers('A model for each card', importedSchema(ruleset)),
  };
  const examples = () => ({
    requests: {
      roster: { summary: 'A roster of one model', value: exampleRosterOf(ruleset) },
      sheet: { summary: 'The template', value: templateOf(ruleset.cards, 'en') },
    },
  });
  const options = { schema, bodyLimit: IMPORT_LIMITS.bytes, config: { takesBytes: true, examples } };
  app.post<{ Body?: Pages }>(
    `/v1/${ruleset.id}/cards/import`,
    { ...options, validatorCompiler: () => () => true },
    async (request, reply) => {
      read(PlainQuery, request.query);
      const call = {
        file: request.body ?? [],
        rulesetId: ruleset.id,
        contentType: contentTypeOf(request),
        replyFormat: replyFormatOf(request),
      };
      return sendWritten(reply, await reply.perform('importFiles', call));
    },
  );
}

function templateRoute(app: FastifyInstance, { id, prefix, name, cards }: Ruleset): void {
  const schema = {
    operationId: `getCardTemplateOf${prefix}`,
    tags: [name],
    summary: 'Get a sheet to fill in',
    description: 'A CSV file with invented cards, which imports as it is.',
    querystring: PlainQuery,
    response: { 200: fileOf('The sheet', 'text/csv', text(), ['Content-Disposition', 'Vary']), ...problems },
  };
  app.get(`/v1/${id}/cards/template`, { schema }, (request, reply) => {
    reply.type('text/csv; charset=utf-8');
    reply.headers({ 'content-disposition': `attachment; filename="${id}.csv"`, vary: 'Accept-Language' });
    return templateOf(cards, languageOf(request));
  });
}

export function cardRoutes(app: FastifyInstance, rulesets: readonly Ruleset[], hub: HubCalls): void {
  for (const ruleset of rulesets) templateRoute(app, ruleset);
  app.register(async (scope) => {
    takeUploads(scope, UPLOAD_ROOM, hub);
    for (const ruleset of rulesets) importRoute(scope, ruleset);
  });
}
