/** A process that serves HTTP, with its database. It closes the database last. */
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import { type AppOptions, buildApp } from '../http/app.ts';
import { Metrics } from '../http/metrics.ts';
import { quote } from '../input/input-error.ts';
import { Database, type Location, POOL_SIZE } from '../store/database.ts';
import { startWebhookSender } from '../store/webhooks/sender.ts';
import { CliError, codeOf } from './cli-error.ts';
import { logWarningsOfNode } from './node-warnings.ts';
import type { Settings } from './settings.ts';

/** With the closing of the database it makes 7 seconds, within the ten that Docker gives before it kills. */
const GRACE_MS = 6000;
const SWEEP_MS = 50;

/** Each process of several has its share of a server's connections, but enough that a slow query holds up no other. */
const connectionsOf = ({ processes }: Settings) => Math.max(4, Math.floor(POOL_SIZE / processes));

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const { syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    if (codeOf(error) === 'EADDRINUSE')
      throw new CliError(`Port ${port} is already in use. Stop what uses it, or set PORT to another`);
    throw new CliError(`Cannot listen on HOST ${quote(host)} and PORT ${port} (${codeOf(error)})`);
  }
  const { address, port: bound } = app.server.address() as AddressInfo;
  const reachable = address === '0.0.0.0' || address === '::' ? '127.0.0.1' : address;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${bound}`;
}

/** The connections that have sent nothing yet, as a browser opens them ahead. Node does not count these as idle. */
function watchUnused({ server }: FastifyInstance): () => Socket[] {
  const open = new Set<Socket>();
  server.on('connection', (socket) => open.add(socket.once('close', () => open.delete(socket))));
  return () => [...open].filter(({ bytesRead }) => bytesRead === 0);
}

/** Closes each connection as soon as it has had its answer, and all of them when the grace runs out. */
async function drain(app: FastifyInstance, unused: () => Socket[]): Promise<void> {
  const sweep = setInterval(() => {
    app.server.closeIdleConnections();
    for (const socket of unused()) socket.destroy();
  }, SWEEP_MS);
  const forceTimer = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close();
  clearInterval(sweep);
  clearTimeout(forceTimer);
}

/** `given` overrules what the settings say. */
export async function buildServer(location: Location, settings: Settings, given: AppOptions = {}) {
  const { apiKeys, secret, receivers, rateLimit, trustProxy, clientTimeout, workers } = settings;
  const announced = receivers.map(({ owner }) => owner);
  const connections = connectionsOf(settings);
  const database = new Database({ secret, announced, timeout: settings.databaseTimeout, connections });
  const metrics = new Metrics();
  collectDefaultMetrics({ register: metrics.registry });
  const limits = { rateLimit, clientTimeout, pool: { workers } };
  const logger = { level: settings.logLevel, stream: process.stderr };
  const app = await buildApp({ logger, database, apiKeys, metrics, trustProxy, ...limits, ...given });
  const { log } = app;
  const unused = watchUnused(app);
  logWarningsOfNode(log);

  let opening: Promise<void> | undefined;
  let stopWebhooks = async () => {};
  const open = () => {
    opening ??= database.open(location, log).catch((unfit) => Promise.reject(new CliError(unfit.message)));
    return opening;
  };
  return {
    database,
    metrics,
    log,
    /** Gives its origin. */
    listen: () => listen(app, settings),
    open,
    sendWebhooks() {
      stopWebhooks = startWebhookSender(database, receivers, ({ owner, id, failure }) => {
        metrics.webhooks.inc({ outcome: failure === undefined ? 'delivered' : 'failed' });
        if (failure !== undefined) log.warn({ key: owner, id, failure }, 'a webhook failed');
      });
    },
    /** Opens the database if need be, and waits. It throws if the database proves unfit. */
    until: (stopped: Promise<unknown>) => Promise.race([stopped, open().then(() => stopped)]),
    async close() {
      await Promise.all([
        drain(app, unused),
        Promise.race([stopWebhooks(), sleep(GRACE_MS, undefined, { ref: false })]),
      ]);
      await database.close();
    },
  };
}

export type Server = Awaited<ReturnType<typeof buildServer>>;
