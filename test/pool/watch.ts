import { until } from '../support/umpire.ts';

/** One series of the pool's metrics, such as `running` or `jobs_total{job="rule",outcome="done"}`. */
export async function poolMetric(app, series) {
  const lines = (await app.inject('/metrics')).body.split('\n');
  return Number(lines.find((line) => line.startsWith(`umpire_pool_${series} `))?.split(' ')[1] ?? 0);
}

export const jobsOf = (app, job, outcome = 'done') => poolMetric(app, `jobs_total{job="${job}",outcome="${outcome}"}`);

export const untilPoolHas = (app, count, series) => until(async () => (await poolMetric(app, series)) === count);
