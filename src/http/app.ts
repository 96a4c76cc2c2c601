import Fastify, { type FastifyInstance, type FastifyServerOptions } from 'fastify';
import { MEBIBYTE } from '../games/limits.ts';
import { RULESETS_URL } from '../rulesets/index.ts';
import { Database } from '../store/database.ts';
import { connectionOptions } from './connections.ts';
import { allowAnyOrigin } from './cors.ts';
import { type ApiKey, Credentials } from './credentials.ts';
import { storedGameRoutes } from './games/routes.ts';
import { type HubCalls, type HubOptions, openHub } from './hub/hub.ts';
import { readInput } from './input.ts';
import { Metrics, metricsRoutes, type Vitals, vitalsOfOneProcess } from './metrics.ts';
import { suggestRoutes } from './not-found.ts';
import { observeRequests, requestLogOptions } from './observe.ts';
import { describeApi } from './openapi.ts';
import { performJobs } from './pool/perform.ts';
import { Rulesets } from './pool/rulesets.ts';
import { sendProblem } from './problems.ts';
import { limitRate } from './rate-limit.ts';
import { abilityRoutes } from './routes/abilities.ts';
import { askRoutes } from './routes/ask.ts';
import { cardRoutes } from './routes/cards.ts';
import { exampleRoutes } from './routes/examples.ts';
import { faqRoutes } from './routes/faq.ts';
import { homeRoutes } from './routes/home.ts';
import { ruleRoutes } from './routes/rules.ts';
import { rulingRoutes } from './routes/rulings.ts';
import { scenarioRoutes } from './routes/scenarios.ts';
import { serviceRoutes } from './routes/service.ts';

export interface AppOptions extends Pick<FastifyServerOptions, 'logger' | 'trustProxy'>, Omit<HubOptions, 'registry'> {
  /** The URL of a module that exports `rulesets`, the games to serve. By default, those of the package. */
  rulesets?: string | URL;
  /** Until it is open, stored games answer 503. The caller opens and closes it. */
  database?: Database;
  apiKeys?: readonly ApiKey[];
  /** The seconds that a client has to send a request, or to take in what it is sent. */
  clientTimeout?: number;
  metrics?: Metrics;
  /** Of a server that has several processes. By default the app is the whole server. */
  hub?: HubCalls;
  vitals?: Vitals;
}

function ownHub(app: FastifyInstance, options: HubOptions): HubCalls {
  const { calls, close } = openHub(options);
  app.addHook('onClose', close);
  return calls;
}

/** The whole API, not yet listening. */
export async function buildApp(options: AppOptions = {}): Promise<FastifyInstance> {
  const { logger = false, trustProxy, apiKeys = [], rateLimit = 0, clientTimeout = 60 } = options;
  const {
    database = new Database(),
    metrics = new Metrics(),
    vitals = vitalsOfOneProcess(metrics, database),
  } = options;
  const loaded = await Rulesets.load(String(options.rulesets ?? RULESETS_URL));
  const rulesets = loaded.all;
  const credentials = new Credentials(apiKeys, database);
  const app = Fastify({
    trustProxy,
    bodyLimit: MEBIBYTE,
    routerOptions: { ignoreTrailingSlash: true, caseSensitive: false },
    frameworkErrors: sendProblem,
    ...requestLogOptions(logger),
    ...connectionOptions(clientTimeout),
  });
  app.decorateRequest('caller');
  app.setErrorHandler(sendProblem);
  app.addHook('onRequest', (request, reply, done) => {
    // Replies repeat callers' text, which no browser may take for a page.
    reply.header('x-content-type-options', 'nosniff').header('x-request-id', request.id);
    done();
  });
  observeRequests(app, metrics);
  suggestRoutes(app);
  readInput(app);
  await allowAnyOrigin(app);
  const hub = options.hub ?? ownHub(app, { rateLimit, pool: options.pool, registry: metrics.registry });
  if (rateLimit > 0) limitRate(app, rateLimit, credentials, hub);
  const perform = performJobs(app, loaded, credentials, hub);
  await describeApi(app, rulesets);

  homeRoutes(app, rulesets);
  serviceRoutes(app, rulesets, vitals);
  metricsRoutes(app, vitals);
  for (const ruleset of rulesets) {
    for (const routes of [rulingRoutes, askRoutes, ruleRoutes, faqRoutes, abilityRoutes, exampleRoutes, scenarioRoutes])
      routes(app, ruleset, rulesets);
  }
  cardRoutes(app, rulesets, hub);
  storedGameRoutes(app, rulesets, { database, credentials, metrics, hub, clientTimeout, perform });
  return app;
}
