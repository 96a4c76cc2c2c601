/** `/` is the table page for a browser, and a short guide for anything else. */

import { fileURLToPath } from 'node:url';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { guideText } from '../../present/text/advice.ts';
import { languageOf, originOf, preferredType, wantsText } from '../negotiate.ts';

/** The same folder whether this module runs from `src` or from `dist`. */
const PAGE_FOLDER = fileURLToPath(new URL('../../../dist/web', import.meta.url));

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

export function homeRoutes(app: FastifyInstance, rulesets: readonly Ruleset[]): void {
  app.register(async (home) => {
    home.addHook('onRequest', async (_request, reply) => {
      reply.headers({ 'content-security-policy': CONTENT_SECURITY_POLICY, 'referrer-policy': 'no-referrer' });
    });
    await home.register(staticFiles, { root: PAGE_FOLDER, prefix: '/assets/', wildcard: false, index: false });

    home.get('/', { schema: { hide: true } }, (request, reply) => {
      reply.header('vary', 'Accept, Accept-Language');
      const isBrowser = preferredType(request, ['text/plain', 'text/html']) === 'text/html';
      if (isBrowser && !wantsText(request)) return reply.sendFile('index.html');
      return reply.type('text/plain; charset=utf-8').send(guideText(rulesets, languageOf(request), originOf(request)));
    });
  });
}
