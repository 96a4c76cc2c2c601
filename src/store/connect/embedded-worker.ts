/** The thread that runs PGlite, whose start and queries would otherwise hold up every stateless request. */
import { existsSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import type { Call, FatalMessage, Outcome } from './embedded.ts';
import { LOG_SIZE, startUpkeep } from './embedded-upkeep.ts';
import { migrate } from './migrate.ts';

const EMPTY_DATABASE_BYTES = 42 * 2 ** 20;
const SETTINGS = [...LOG_SIZE, 'log_min_messages=fatal'].flatMap((setting) => ['-c', setting]);

/** PGlite carries on after PostgreSQL has given up, and then spins for ever. Ending the thread is a crash that it recovers from. */
function endIfFatal(line: string): boolean {
  const [fatal] = /(?<=(?:PANIC|FATAL): {2}).*|^Aborted.*/.exec(line) ?? [];
  if (fatal === undefined) return true;
  parentPort?.postMessage({ fatal } satisfies FatalMessage);
  process.exit(1);
}

/** PGlite would work for seconds, and then fail without saying why. Some drives give no size at all. */
function refuseSmallDisk(folder: string): void {
  const { blocks, bavail, bsize } = statfsSync(folder);
  if (blocks > 0 && bavail * bsize < EMPTY_DATABASE_BYTES)
    throw new Error('No space left on device for a new database');
}

async function open(folder: string): Promise<PGlite> {
  const [data, unfinished] = [join(folder, 'database'), join(folder, 'database.unfinished')];
  // A first start that was cut short leaves half a database, in which nothing was ever stored.
  if (existsSync(unfinished)) rmSync(data, { recursive: true, force: true });
  if (!existsSync(data)) {
    refuseSmallDisk(folder);
    writeFileSync(unfinished, '');
  }
  const startParams = [...PGlite.defaultStartParams, ...SETTINGS];
  const database = await PGlite.create(data, { startParams, onStderr: endIfFatal });
  await database.exec("SET TIME ZONE 'UTC'");
  await migrate(database);
  rmSync(unfinished, { force: true });
  return database;
}

const database = await open(workerData);
const adapter = await new PrismaPGlite(database).connect();
const transactions = new Map<number, Awaited<ReturnType<typeof adapter.startTransaction>>>();
const noteWork = startUpkeep(database);

async function perform(id: number, call: Call): Promise<unknown> {
  if (call.method === 'close') return database.close();
  noteWork();
  if (call.method === 'begin') {
    transactions.set(id, await adapter.startTransaction());
    return id;
  }
  const transaction = call.transaction === undefined ? undefined : transactions.get(call.transaction);
  if (call.transaction !== undefined && !transaction) throw new Error('The transaction has ended');
  if ('query' in call) return (transaction ?? adapter)[call.method](call.query);
  transactions.delete(call.transaction);
  return transaction?.[call.method]();
}

const reply = (outcome: Outcome) => parentPort?.postMessage(outcome);

parentPort?.on('message', ({ id, call }: { id: number; call: Call }) =>
  perform(id, call).then(
    (value) => reply({ id, value }),
    ({ name, message, cause }: Error) => reply({ id, error: { name, message, cause } }),
  ),
);
parentPort?.postMessage('ready');
