/** One serving process of several, which the primary starts. Node ends it at once if the primary is killed. */
import cluster, { type Worker } from 'node:cluster';
import { setTimeout as sleep } from 'node:timers/promises';
import { CliError } from '../cli-error.ts';
import { keepHeapSmall } from '../heap.ts';
import { buildServer, type Server } from '../server.ts';
import { readSettings } from '../settings.ts';
import { ignoreClosedOutput, stopSignal } from '../signals.ts';
import type { MemberCalls, PrimaryCalls } from './calls.ts';
import { Link } from './link.ts';

/** How long a replacement waits for its database, since the others can answer what it could only refuse. */
const OPEN_FIRST_MS = 3000;

const settings = readSettings(process.env);
let server: Server;
let stop: (value?: unknown) => void;
const stopped = new Promise((resolve) => {
  stop = resolve;
  void stopSignal().then(resolve);
});

const { calls: primary } = new Link<PrimaryCalls>(cluster.worker as Worker, {
  ping: () => server.database.ping(),
  pulse: async () => {},
  metrics: async () => (await server.metrics.read(server.database)).getMetricsAsJSON(),
  stop: async () => stop(),
} satisfies MemberCalls);

async function serve(): Promise<void> {
  const { number, isReplacement } = await primary.slot();
  server = await buildServer({ url: settings.databaseUrl as string }, settings, { hub: primary, vitals: primary });
  try {
    if (isReplacement) await Promise.race([server.open(), sleep(OPEN_FIRST_MS)]);
    await primary.listening(await server.listen());
    // A receiver is sent no more at once than by a server of one process.
    if (number === 0) server.sendWebhooks();
    await server.until(stopped);
  } finally {
    await server.close();
  }
}

ignoreClosedOutput();
keepHeapSmall();
await serve().catch((error) => (error instanceof CliError ? primary.fail(error.message) : Promise.reject(error)));
// The log's last lines get a moment to leave.
setTimeout(() => process.exit(), 50);
