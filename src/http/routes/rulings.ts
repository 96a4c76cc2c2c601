import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { PlainQuery, replyFormatOf } from '../negotiate.ts';
import { answers, fileOf, problems } from '../responses.ts';
import { sendWritten, type Written } from '../written.ts';
import { type RulingRoute, rulingRoutesOf } from './ruling-routes.ts';

function examplesOf(ruleset: Ruleset, route: RulingRoute) {
  const shown = ruleset.examples
    .slice(0, 1)
    .map(({ id, title, request }) => ({ id, summary: title.en, value: route.example?.(request) }));
  return {
    requests: Object.fromEntries(shown.map(({ id, ...example }) => [id, example])),
    replies: Object.fromEntries(
      (route.media ? [] : shown).map(({ id, summary, value }) => [
        id,
        { summary, value: route.rule(ruleset, value, 'en') },
      ]),
    ),
  };
}

export const responseOf = ({ media, reply, summary }: RulingRoute, headers: 'ETag'[] = []) =>
  media
    ? { 200: fileOf('The picture', media, reply, ['Content-Security-Policy', 'Vary', ...headers]), ...problems }
    : answers(summary, reply, { headers });

export function sendRuling(reply: FastifyReply, { media }: RulingRoute, answer: Written) {
  if (media) reply.header('content-security-policy', "default-src 'none'");
  return sendWritten(reply, answer);
}

function post(app: FastifyInstance, ruleset: Ruleset, route: RulingRoute): void {
  const { path, summary, description, body, byteCost } = route;
  const operation = { operationId: `${route.verb}${ruleset.prefix}`, tags: [ruleset.name], summary, description };
  const schema = { ...operation, querystring: PlainQuery, body, response: responseOf(route) };
  const config = { takesBytes: true, examples: route.example && (() => examplesOf(ruleset, route)) };
  app.post<{ Body: Buffer }>(`/v1/${ruleset.id}/${path}`, { schema, config }, async (request, reply) => {
    const call = {
      rulesetId: ruleset.id,
      path,
      bytes: request.body,
      byteCost,
      seed: randomUUID(),
      replyFormat: replyFormatOf(request),
    };
    return sendRuling(reply, route, await reply.perform('rule', call));
  });
}

/** The routes that take a board or a definition. */
export function rulingRoutes(app: FastifyInstance, ruleset: Ruleset): void {
  for (const route of rulingRoutesOf(ruleset)) post(app, ruleset, route);
}
