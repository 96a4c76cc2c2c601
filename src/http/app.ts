import cors from '@fastify/cors';
import Fastify, { type FastifyInstance, type FastifyServerOptions } from 'fastify';
import { rulesets } from '../rulesets/index.ts';
import { readInput } from './input.ts';
import { suggestRoutes } from './not-found.ts';
import { describeApi } from './openapi.ts';
import { sendProblem } from './problems.ts';
import { askRoutes } from './routes/ask.ts';
import { homeRoutes } from './routes/home.ts';
import { exampleRoutes, ruleRoutes } from './routes/reference.ts';
import { rulingRoutes } from './routes/rulings.ts';
import { serviceRoutes } from './routes/service.ts';

const MEBIBYTE = 1024 * 1024;

export interface AppOptions {
  logger?: FastifyServerOptions['logger'];
}

/** The whole API, not yet listening. */
export async function buildApp({ logger = false }: AppOptions = {}): Promise<FastifyInstance> {
  const app = Fastify({
    logger,
    bodyLimit: MEBIBYTE,
    routerOptions: { ignoreTrailingSlash: true, caseSensitive: false },
    frameworkErrors: sendProblem,
  });
  app.setErrorHandler(sendProblem);
  app.addHook('onRequest', (_request, reply, done) => {
    // Replies repeat callers' text, which no browser may take for a page.
    reply.header('x-content-type-options', 'nosniff');
    done();
  });
  suggestRoutes(app);
  readInput(app);
  await app.register(cors, { origin: '*', maxAge: 86_400 });
  await describeApi(app);

  homeRoutes(app);
  serviceRoutes(app);
  for (const ruleset of rulesets) {
    for (const routes of [rulingRoutes, askRoutes, ruleRoutes, exampleRoutes]) routes(app, ruleset);
  }
  return app;
}
