/** What a server holds after many rulings, and then with its workers up. */

import type { Row } from './compare.ts';
import { askHeavily, HEAVY_CALLERS } from './heavy-callers.ts';
import { load } from './load.ts';
import { withServers } from './servers.ts';

const MEGABYTE = 1_000_000;
const [FEW, MANY] = [20_000, 200_000];
const HEAVY_ROUNDS = 6;

/** The workers are threads, so the process's memory holds theirs. */
async function readingOf(origin: string) {
  const metrics = await (await fetch(`${origin}/metrics`)).text();
  const metric = (name: string) => Number(new RegExp(`^${name} (\\d+)`, 'm').exec(metrics)?.[1]);
  return { resident: metric('process_resident_memory_bytes') / MEGABYTE, workers: metric('umpire_pool_threads') };
}

function rowOf(measure: string, ours: number, theirs: number): Row {
  return { measure, unit: 'MB', ours, theirs, reach: 'flat, under 300 MB', isMet: ours < 300 && ours / theirs < 1.1 };
}

export function memoryRows(): Promise<Row[]> {
  return withServers(async (origin) => {
    const afterRulings = (amount: number) => load(origin, { amount }).then(() => readingOf(origin));
    async function afterHeavyRounds(rounds: number) {
      for (let round = 0; round < rounds; round++)
        await Promise.all(HEAVY_CALLERS.map((key) => askHeavily(origin, key)));
      return readingOf(origin);
    }
    const [few, many] = [await afterRulings(FEW), await afterRulings(MANY - FEW)];
    const [first, last] = [await afterHeavyRounds(1), await afterHeavyRounds(HEAVY_ROUNDS - 1)];
    return [
      rowOf('Resident memory after 200,000 rulings, against 20,000', many.resident, few.resident),
      rowOf(
        `Then with ${last.workers} workers, after ${HEAVY_ROUNDS} rounds of the heaviest requests, against one`,
        last.resident,
        first.resident,
      ),
    ];
  }, HEAVY_CALLERS);
}
