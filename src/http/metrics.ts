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
  readonly databaseUp = new Gauge({
    name: 'umpire_database_up',
    help: '1 if the database answers.',
    registers: this.#registers,
  });
  readonly poolJobs = new Counter({
    name: 'umpire_pool_jobs_total',
    help: 'Jobs that were too heavy for the thread that serves HTTP.',
    labelNames: ['job', 'outcome'],
    registers: this.#registers,
  });
  readonly poolCost = new Counter({
    name: 'umpire_pool_cost_total',
    help: 'What those jobs cost, in requests of the rate limit.',
    labelNames: ['job'],
    registers: this.#registers,
  });
  readonly poolWait = new Histogram({
    name: 'umpire_pool_wait_seconds',
    help: 'The time that a job waited for its turn.',
    buckets: [0.01, 0.1, 0.5, 2.5, 10],
    registers: this.#registers,
  });

  /** Adds a gauge of the pool, which is read when the metrics are. */
  watchPool(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `umpire_pool_${name}`,
      help,
      registers: this.#registers,
      collect() {
        this.set(read());
      },
    });
  }
}

export function metricsRoutes(app: FastifyInstance, metrics: Metrics, database: Database): void {
  const schema = {
    operationId: 'getMetrics',
    tags: ['Service'],
    summary: 'Read the metrics',
    description: "This server's own, in Prometheus's text format.",
    response: { 200: fileOf('The metrics', 'text/plain', text()), ...problems },
  };
  app.get('/metrics', { schema }, async (_request, reply) => {
    metrics.databaseUp.set(
      await database.ping().then(
        () => 1,
        () => 0,
      ),
    );
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });
}
