import { Counter, Gauge, Histogram, type Registry } from 'prom-client';

const LEVELS = {
  threads: 'Worker threads that are up.',
  running: 'Jobs that have a worker.',
  waiting: 'Jobs that wait for one.',
};

type Level = keyof typeof LEVELS;

/** `levels` is read when the metrics are. */
export function poolMetrics(registry: Registry, levels: () => Record<Level, number>) {
  const registers = [registry];
  for (const [name, help] of Object.entries(LEVELS)) {
    new Gauge({
      name: `umpire_pool_${name}`,
      help,
      registers,
      collect() {
        this.set(levels()[name as Level]);
      },
    });
  }
  return {
    jobs: new Counter({
      name: 'umpire_pool_jobs_total',
      help: 'Jobs that were too heavy for the thread that serves HTTP.',
      labelNames: ['job', 'outcome'],
      registers,
    }),
    cost: new Counter({
      name: 'umpire_pool_cost_total',
      help: 'What those jobs cost, in requests of the rate limit.',
      labelNames: ['job'],
      registers,
    }),
    wait: new Histogram({
      name: 'umpire_pool_wait_seconds',
      help: 'The time that a job waited for its turn.',
      buckets: [0.01, 0.1, 0.5, 2.5, 10],
      registers,
    }),
  };
}
