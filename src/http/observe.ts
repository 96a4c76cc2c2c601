/** Request ids, the request log and the request metrics. */
import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { type FastifyInstance, type FastifyServerOptions, LogController } from 'fastify';
import { safeText } from '../present/safe-text.ts';
import type { Metrics } from './metrics.ts';

const PLAIN_ID = /^[\w.:=/+-]{1,100}$/;

export function requestLogOptions(logger: FastifyServerOptions['logger']) {
  const server = randomBytes(4).toString('hex');
  let requests = 0;
  return {
    // JSON leaves C1 and direction controls as they are, and a log is read in a terminal.
    logger: logger && { ...(logger !== true && logger), hooks: { streamWrite: safeText } },
    // Fastify's own lines hold the query, and a query may hold a token.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId({ headers }: IncomingMessage) {
      const given = headers['x-request-id'];
      return typeof given === 'string' && PLAIN_ID.test(given) ? given : `${server}-${(++requests).toString(36)}`;
    },
  };
}

/** Writes to games and all errors are logged at `info`. The rest is `debug`: a line would cost as much as a ruling. */
export function observeRequests(app: FastifyInstance, metrics: Metrics): void {
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const { method, log } = request;
    const route = request.routeOptions.url ?? 'unknown';
    metrics.requests.observe({ method, route, status }, elapsedTime / 1000);
    const level = status >= 400 || status === 201 ? 'info' : 'debug';
    // Only an id that has proved to be a game's, since a caller may have pasted anything there.
    const game = status === 201 || status === 409 ? (request.params as { id?: string }).id : undefined;
    log[level]({ method, route, game, status, ms: Math.round(elapsedTime) }, 'request');
    done();
  });
}
