/** What a server holds after many rulings, with all its workers up. */

import type { Row } from './compare.ts';
import { askHeavily, HEAVY_CALLERS } from './heavy-callers.ts';
import { load } from './load.ts';
import { withServers } from './servers.ts';

const MEGABYTE = 1_000_000;
const STRETCH = 20_000;
const STRETCHES = 10;

/** The workers are threads, so the process's memory holds theirs. */
async function afterStretch(origin: string) {
  await load(origin, { amount: STRETCH });
  await Promise.all(HEAVY_CALLERS.map((key) => askHeavily(origin, key)));
  const metrics = await (await fetch(`${origin}/metrics`)).text();
  const metric = (name: string) => Number(new RegExp(`^${name} (\\d+)`, 'm').exec(metrics)?.[1]);
  return { resident: metric('process_resident_memory_bytes') / MEGABYTE, workers: metric('umpire_pool_threads') };
}

export function memoryRows(): Promise<Row[]> {
  return withServers(async (origin) => {
    const first = await afterStretch(origin);
    let last = first;
    for (let done = 1; done < STRETCHES; done++) last = await afterStretch(origin);
    const [ours, theirs] = [last.resident, first.resident];
    const measure = `Resident memory with ${last.workers} workers after 200,000 rulings, against 20,000`;
    const isMet = last.workers > 0 && ours < 300 && ours / theirs < 1.1;
    return [{ measure, unit: 'MB', ours, theirs, reach: 'flat, under 300 MB', isMet }];
  }, HEAVY_CALLERS);
}
