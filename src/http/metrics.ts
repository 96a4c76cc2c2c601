import type { FastifyInstance } from 'fastify';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { text } from '../input/vocabulary.ts';
import type { Database } from '../store/database.ts';
import { problems } from './responses.ts';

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
}

export function metricsRoutes(app: FastifyInstance, metrics: Metrics, database: Database): void {
  const schema = {
    operationId: 'getMetrics',
    tags: ['Service'],
    summary: 'Read the metrics',
    description: "This server's own, in Prometheus's text format.",
    response: { 200: { description: 'The metrics', content: { 'text/plain': { schema: text() } } }, ...problems },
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
