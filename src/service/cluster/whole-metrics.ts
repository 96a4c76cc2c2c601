import { AggregatorRegistry, type Registry } from 'prom-client';

/** The metrics of one process. */
export type ProcessMetrics = Awaited<ReturnType<Registry['getMetricsAsJSON']>>;

const ONLY_GROW = ['counter', 'histogram'];

/** The primary's own comes first, and is the server's. The limit on open files holds for each process by itself. */
const NOT_SUMMED = { process_start_time_seconds: 'first', process_open_fds: 'max', process_max_fds: 'min' };

/** Adds up the metrics of all processes. */
export class WholeMetrics {
  readonly #own: Registry;
  /** What each member said last, which stands in for it while it is too busy to answer. */
  readonly #latest = new Map<object, ProcessMetrics>();
  /** The counts of members that have ended. If a total fell, Prometheus would take all that is left of it for growth. */
  #ofEnded: ProcessMetrics = [];

  constructor(own: Registry) {
    this.#own = own;
    for (const [name, aggregator] of Object.entries(NOT_SUMMED))
      Object.assign(own.getSingleMetric(name) ?? {}, { aggregator });
  }

  note(member: object, metrics: ProcessMetrics): void {
    this.#latest.set(member, metrics);
  }

  retire(member: object): void {
    const counts = this.#latest.get(member)?.filter(({ type }) => ONLY_GROW.includes(String(type))) ?? [];
    this.#latest.delete(member);
    this.#ofEnded = AggregatorRegistry.aggregate([this.#ofEnded, counts]).getMetricsAsArray() as ProcessMetrics;
  }

  async text(): Promise<string> {
    const own = await this.#own.getMetricsAsJSON();
    return AggregatorRegistry.aggregate([own, ...this.#latest.values(), this.#ofEnded]).metrics();
  }
}
