import type { FastifyInstance } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { gameReplySchemas } from '../../games/schemas/game-replies.ts';
import { BulkReader } from '../../store/bulk-reader.ts';
import { Writer } from '../../store/writer.ts';
import type { GameServices } from './access.ts';
import { auditRoutes, exportRoute } from './audit.ts';
import { createRoute, listRoute, tokenRoute } from './organizing.ts';
import { readRoutes } from './reads.ts';
import { rollRoutes } from './rolls.ts';
import { streamRoutes } from './stream.ts';
import { deliveryRoute } from './webhooks.ts';
import { writeRoutes } from './writes.ts';

export function storedGameRoutes(
  app: FastifyInstance,
  rulesets: readonly Ruleset[],
  { clientTimeout, ...parts }: Omit<GameServices, 'writer' | 'bulk'> & { clientTimeout: number },
): void {
  const services = { ...parts, bulk: new BulkReader(parts.database), writer: new Writer(parts.database) };
  app.decorateRequest('credential').decorateRequest('admission');
  for (const ruleset of rulesets) {
    const replies = gameReplySchemas(ruleset);
    createRoute(app, services, ruleset, replies.createdGame);
    readRoutes(app, services, ruleset, replies);
    writeRoutes(app, services, ruleset, replies.event);
    for (const routes of [tokenRoute, rollRoutes, exportRoute]) routes(app, services, ruleset);
  }
  streamRoutes(app, services, rulesets, clientTimeout);
  for (const routes of [listRoute, deliveryRoute, auditRoutes]) routes(app, services);
}
