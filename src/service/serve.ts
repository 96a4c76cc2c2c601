/** `umpire serve`: it listens before the database is open, and closes the database last. */
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import { buildApp } from '../http/app.ts';
import { Metrics } from '../http/metrics.ts';
import { quote } from '../input/input-error.ts';
import { safeText } from '../present/safe-text.ts';
import { Database, type Location } from '../store/database.ts';
import { startWebhookSender } from '../store/webhooks/sender.ts';
import { VERSION } from '../version.ts';
import { Complaint, codeOf } from './complaint.ts';
import { claimDataFolder, folderKey } from './data-folder.ts';
import { keepHeapSmall } from './heap.ts';
import { DEFAULT_KEY_NAME, type Settings } from './settings.ts';

/** With the closing of the database it makes 7 seconds, within the ten that Docker gives before it kills. */
const GRACE_MS = 6000;
const SHORT_SECRET = 16;
const FIRST_QUESTION = '/v1/dark-age/ask/attack?as=8&df=4&distance=10&cover=light&aim';

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const { syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    if (codeOf(error) === 'EADDRINUSE')
      throw new Complaint(`Port ${port} is already in use. Stop what uses it, or set PORT to another`);
    throw new Complaint(`Cannot listen on HOST ${quote(host)} and PORT ${port} (${codeOf(error)})`);
  }
  const { address, port: bound } = app.server.address() as AddressInfo;
  const reachable = address === '0.0.0.0' || address === '::' ? '127.0.0.1' : address;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${bound}`;
}

/** Closes each connection as soon as it has had its answer, and all of them when the grace runs out. */
async function drain(app: FastifyInstance): Promise<void> {
  const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
  const impatience = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close();
  clearInterval(sweep);
  clearTimeout(impatience);
}

function greeting(origin: string, key: ReturnType<typeof folderKey> | undefined): string {
  const aboutKey = key?.isNew
    ? [`The API key for stored games, kept in ${key.file}:`, `  ${key.secret}`]
    : [`The API key for stored games is in ${key?.file}`];
  const lines = [`Umpire ${VERSION} is listening on ${origin}`, 'Try:', `  curl '${origin}${FIRST_QUESTION}'`];
  return `${[...lines, ...(key ? aboutKey : [])].join('\n')}\n`;
}

function warnOfWeakSettings({ log }: FastifyInstance, { apiKeys, secret, databaseUrl }: Settings): void {
  if (databaseUrl && apiKeys.length === 0) log.warn('stored games answer 401 until UMPIRE_API_KEYS is set');
  const secrets = [...apiKeys, ...(secret ? [{ name: 'UMPIRE_SECRET', secret }] : [])];
  for (const { name } of secrets.filter((each) => each.secret.length < SHORT_SECRET)) {
    log.warn({ name }, `a secret of fewer than ${SHORT_SECRET} characters can be guessed`);
  }
}

/** Node would print them as plain text, in the middle of the JSON lines. */
function logWarningsOfNode({ log }: FastifyInstance): void {
  process.removeAllListeners('warning').on('warning', ({ name, message }) => log.warn({ name }, message));
}

async function serveFrom(location: Location, settings: Settings, stopped: Promise<unknown>): Promise<void> {
  const { receivers, rateLimit, trustProxy, clientTimeout, workers } = settings;
  const key = 'folder' in location && settings.apiKeys.length === 0 ? folderKey(location.folder) : undefined;
  const apiKeys = key ? [{ name: DEFAULT_KEY_NAME, secret: key.secret }] : settings.apiKeys;
  const announced = receivers.map(({ owner }) => owner);
  const database = new Database({ secret: settings.secret, announced, timeout: settings.databaseTimeout });
  const metrics = new Metrics();
  collectDefaultMetrics({ register: metrics.registry });
  const logger = { level: settings.logLevel, stream: process.stderr };
  const app = await buildApp({
    logger,
    database,
    apiKeys,
    metrics,
    rateLimit,
    trustProxy,
    clientTimeout,
    pool: { workers },
  });

  const origin = await listen(app, settings);
  try {
    if (key?.isNew) key.keep();
  } catch (error) {
    await app.close();
    throw error;
  }
  process.stdout.write(safeText(greeting(origin, key)));
  warnOfWeakSettings(app, settings);
  logWarningsOfNode(app);
  const opening = database.open(location, app.log);
  const stopWebhookSender = startWebhookSender(database, receivers, ({ owner, id, failure }) => {
    metrics.webhooks.inc({ outcome: failure === undefined ? 'delivered' : 'failed' });
    if (failure !== undefined) app.log.warn({ key: owner, id, failure }, 'a webhook failed');
  });

  try {
    await Promise.race([stopped, opening.then(() => stopped)]);
    app.log.info('finishing the requests under way');
  } catch (unfit) {
    throw new Complaint((unfit as Error).message);
  } finally {
    await Promise.all([drain(app), Promise.race([stopWebhookSender(), sleep(GRACE_MS, undefined, { ref: false })])]);
    await database.close();
  }
  app.log.info('stopped');
}

/** Serves until `stopped` settles, or the database proves unfit. */
export async function serve(settings: Settings, stopped: Promise<unknown>): Promise<void> {
  keepHeapSmall();
  if (settings.databaseUrl) return serveFrom({ url: settings.databaseUrl }, settings, stopped);
  const { folder, unlock } = await claimDataFolder(settings.dataFolder);
  await serveFrom({ folder }, settings, stopped).finally(unlock);
}
