/** The first process of a server that has several. It serves no request itself: it keeps the hub, and its members up. */
import cluster from 'node:cluster';
import { pino } from 'pino';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { openHub } from '../../http/hub/hub.ts';
import { within } from '../../store/deadline.ts';
import { CliError } from '../cli-error.ts';
import { greet } from '../greeting.ts';
import { keepHeapSmall } from '../heap.ts';
import { logWarningsOfNode } from '../node-warnings.ts';
import type { Settings } from '../settings.ts';
import { Members } from './members.ts';
import { WholeMetrics } from './whole-metrics.ts';

/** A little longer than a member waits for its database. */
const ANSWER_MS = 900;

/** Serves until `stopped` settles, or a member finds that it cannot. */
export async function serveInProcesses(settings: Settings, stopped: Promise<unknown>): Promise<void> {
  if (!cluster.isPrimary)
    throw new CliError('UMPIRE_PROCESSES must be 1 under a process manager that makes a cluster of its own');
  keepHeapSmall();
  const log = pino({ level: settings.logLevel }, process.stderr);
  logWarningsOfNode(log);
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const metrics = new WholeMetrics(registry);
  const hub = openHub({ rateLimit: settings.rateLimit, pool: { workers: settings.workers }, registry });

  const ping = async () => {
    await within(ANSWER_MS, Promise.all(members.listening.map(({ calls }) => calls.ping())), 'a process of the server');
  };
  const readMetrics = async () => {
    const asked = members.listening.map(async (member) => metrics.note(member, await member.calls.metrics()));
    await within(ANSWER_MS, Promise.allSettled(asked)).catch(() => {});
    return metrics.text();
  };
  let fail: (error: CliError) => void;
  const failed = new Promise<never>((_, reject) => {
    fail = reject;
  });
  const members: Members = new Members({
    calls: { ...hub.calls, ping, readMetrics },
    log,
    started: (origin) => greet(origin, settings, log),
    ended: (member) => metrics.retire(member),
    failed: (error) => fail(error),
  });

  members.start(settings.processes);
  try {
    await Promise.race([stopped, failed]);
    log.info('finishing the requests under way');
  } finally {
    await members.stop();
    await hub.close();
  }
  log.info('stopped');
}
