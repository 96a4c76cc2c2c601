/** Delivers the queue, per Standard Webhooks. It runs beside the games and never in their way. */
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';
import { VERSION } from '../../version.ts';
import type { Database } from '../database.ts';
import { type Claimed, claimDue, messageIdOf, recordAttempt } from './queue.ts';

const POLL_MS = 500;
const TIMEOUT_SECONDS = 10;
const LEASE_SECONDS = TIMEOUT_SECONDS + 5;
const AT_ONCE = 16;

export interface Receiver {
  /** The name of the API key whose games it hears about. */
  owner: string;
  url: string;
  secret: string;
}

export type OnAttempt = (attempt: { owner: string; id: string; failure?: string }) => void;

/** Gives the reason, if it failed. Neither the URL nor the reply's body is repeated, since either may hold a secret. */
async function post({ url, secret }: Receiver, delivery: Claimed, closing: AbortSignal): Promise<string | undefined> {
  const [id, now, { body }] = [messageIdOf(delivery), new Date(), delivery];
  const headers = {
    'content-type': 'application/json',
    'user-agent': `Umpire/${VERSION}`,
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, now, body),
  };
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, TIMEOUT_SECONDS * 1000);
  closing.addEventListener('abort', abort);
  try {
    const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal: attempt.signal });
    await response.body?.cancel();
    return response.ok ? undefined : `HTTP ${response.status}`;
  } catch (error) {
    if (attempt.signal.aborted) return closing.aborted ? 'The server stopped' : `No answer in ${TIMEOUT_SECONDS} s`;
    return (error as { cause?: { code?: string } }).cause?.code ?? 'The request failed';
  } finally {
    clearTimeout(timer);
    closing.removeEventListener('abort', abort);
  }
}

async function serve(database: Database, receiver: Receiver, onAttempt: OnAttempt, signal: AbortSignal): Promise<void> {
  const { owner } = receiver;
  const deliver = async (delivery: Claimed) => {
    const failure = await post(receiver, delivery, signal);
    onAttempt({ owner, id: messageIdOf(delivery), failure });
    await recordAttempt(database, delivery, failure);
  };
  while (!signal.aborted) {
    // While the database is down nothing is due, and what could not be recorded is sent again when its lease ends.
    const due = await claimDue(database, owner, AT_ONCE, LEASE_SECONDS).catch(() => []);
    await Promise.allSettled(due.map(deliver));
    if (due.length < AT_ONCE) await sleep(POLL_MS, undefined, { signal }).catch(() => {});
  }
}

/** Each receiver has a loop of its own, so that a dead one delays no other. Returns the way to stop. */
export function startWebhookSender(
  database: Database,
  receivers: readonly Receiver[],
  onAttempt: OnAttempt,
): () => Promise<void> {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const loops = receivers.map((receiver) => serve(database, receiver, onAttempt, closing.signal));
  return async () => {
    closing.abort();
    await Promise.all(loops);
  };
}
