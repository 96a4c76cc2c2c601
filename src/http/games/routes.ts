import type { FastifyInstance } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { gameReplySchemas } from '../../games/schemas/game-replies.ts';
import { BulkReader } from '../../store/bulk-reader.ts';
import { startTimekeeper } from '../../store/timekeeper.ts';
import { Writer } from '../../store/writer.ts';
import { exportQueueOf } from '../hub/hub.ts';
import type { Perform } from '../pool/perform.ts';
import type { GameServices } from './access.ts';
import { auditRoutes, exportRoute } from './audit.ts';
import { boardRoutes } from './board-routes.ts';
import { keyStreamRoute } from './key-stream.ts';
import { OpenStreams } from './open-streams.ts';
import { createRoute, listRoute, tokenRoute } from './organizing.ts';
import { readRoutes } from './reads.ts';
import { rollRoutes } from './rolls.ts';
import { streamRoute } from './stream.ts';
import { deliveryRoute } from './webhooks.ts';
import { writeRoutes } from './writes.ts';

export function storedGameRoutes(
  app: FastifyInstance,
  rulesets: readonly Ruleset[],
  {
    clientTimeout,
    perform,
    ...parts
  }: Omit<GameServices, 'writer' | 'bulk'> & { clientTimeout: number; perform: Perform },
): void {
  const { database, metrics, hub } = parts;
  const writer = new Writer(database, {
    decide: (situation, due) => perform('timeOut', { situation, due }),
    stored: ({ ruleset }, { type }) => metrics.events.inc({ ruleset, type }),
  });
  const services = { ...parts, bulk: new BulkReader(database, exportQueueOf(hub)), writer };
  let stopTimekeeper = () => {};
  app.addHook('onReady', async () => {
    stopTimekeeper = startTimekeeper(database, writer, app.log);
  });
  const streams = new OpenStreams(services, clientTimeout);
  app.addHook('preClose', async () => {
    stopTimekeeper();
    streams.closeAll();
  });
  app.decorateRequest('credential').decorateRequest('admission');
  for (const ruleset of rulesets) {
    const replies = gameReplySchemas(ruleset);
    createRoute(app, services, ruleset, replies.createdGame);
    readRoutes(app, services, ruleset, replies);
    writeRoutes(app, services, ruleset, replies.event);
    for (const routes of [tokenRoute, rollRoutes, exportRoute, boardRoutes]) routes(app, services, ruleset);
    streamRoute(app, services, ruleset, streams);
  }
  keyStreamRoute(app, services, rulesets, streams);
  for (const routes of [listRoute, deliveryRoute, auditRoutes]) routes(app, services);
}
