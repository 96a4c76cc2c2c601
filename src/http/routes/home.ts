import type { FastifyInstance } from 'fastify';
import { guideText } from '../../present/text/advice.ts';
import { rulesets } from '../../rulesets/index.ts';
import { languageOf, originOf } from '../negotiate.ts';

export function homeRoutes(app: FastifyInstance): void {
  app.get('/', { schema: { hide: true } }, (request, reply) => {
    reply.type('text/plain; charset=utf-8');
    return guideText(rulesets, languageOf(request), originOf(request));
  });
}
