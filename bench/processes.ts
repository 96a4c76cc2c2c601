/** A server with a process for each core, against a server of one. The load and the database share those cores. */
import { availableParallelism } from 'node:os';
import { compare, type Row } from './compare.ts';
import { load } from './load.ts';
import { withServers } from './servers.ts';

/** Each needs some of the load's ten connections. */
const PROCESSES = Math.min(5, Math.max(2, availableParallelism()));

async function rowsOf(several: string, one: string): Promise<Row[]> {
  await load(several, { amount: PROCESSES * 20_000 });
  await load(one, { amount: 20_000 });
  const speed = await compare(
    () => load(several, { duration: 3 }),
    () => load(one, { duration: 3 }),
  );
  const measure = `\`resolve\` over HTTP with ${PROCESSES} processes, against one`;
  return [{ measure, unit: '/s', ...speed, reach: 'over 1', isMet: speed.ratio > 1 }];
}

export const processRows = (): Promise<Row[]> =>
  withServers((several) => withServers((one) => rowsOf(several, one)), [], { UMPIRE_PROCESSES: String(PROCESSES) });
