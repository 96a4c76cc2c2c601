import type { FastifyInstance } from 'fastify';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { text } from '../input/vocabulary.ts';
import type { Database } from '../store/database.ts';
import { fileOf, problems } from './responses.ts';

/** No label holds a caller's text, so the series are few and give nothing away. */
export class Metrics {
  readonly registry = new Registry();
  readonly #registers = [this.registry];

  readonly requests = new Histogram({
    name: 'umpire_http_request_duration_seconds',
    help: 'The time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers: this.#registers,
  });
  readonly events = new Counter({
    name: 'umpire_events_total',
    help: 'Events that requests have added to games.',
    labelNames: ['ruleset', 'type'],
    registers: this.#registers,
  });
  readonly webhooks = new Counter({
    name: 'umpire_webhook_attempts_total',
    help: 'Attempts to deliver a webhook.',
    labelNames: ['outcome'],
    registers: this.#registers,
  });
  readonly streams = new Gauge({
    name: 'umpire_open_streams',
    help: 'Open event streams.',
    registers: this.#registers,
  });
  readonly #databaseUp = new Gauge({
    name: 'umpire_database_up',
    help: '1 if the database answers.',
    aggregator: 'min',
    registers: this.#registers,
  });

  /** The registry, once it says how the database is. */
  async read(database: Database): Promise<Registry> {
    const [ping] = await Promise.allSettled([database.ping()]);
    this.#databaseUp.set(Number(ping.status === 'fulfilled'));
    return this.registry;
  }
}

/** How the whole server is, whichever of its processes is asked. */
export interface Vitals {
  /** Throws unless games can be read and stored. */
  ping(): Promise<void>;
  /** In Prometheus's text format. */
  readMetrics(): Promise<string>;
}

export const vitalsOfOneProcess = (metrics: Metrics, database: Database): Vitals => ({
  ping: () => database.ping(),
  readMetrics: async () => (await metrics.read(database)).metrics(),
});

export function metricsRoutes(app: FastifyInstance, vitals: Vitals): void {
  const schema = {
    operationId: 'getMetrics',
    tags: ['Service'],
    summary: 'Read the metrics',
    description: "This server's own, in Prometheus's text format.",
    response: { 200: fileOf('The metrics', 'text/plain', text()), ...problems },
  };
  app.get('/metrics', { schema }, (_request, reply) => {
    reply.type(Registry.PROMETHEUS_CONTENT_TYPE);
    return vitals.readMetrics();
  });
}
