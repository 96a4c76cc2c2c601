/** With a short timeout, a busy machine is a stall too. These calls outlast one, as a client should. */
import { expect } from 'vitest';
import { until } from '../support/umpire.ts';

export const ROLL = { die: 20, label: 'For the record' };

/** Sends a request again, with the same idempotency key, for as long as the answer is 503. */
export const insisting =
  (call) =>
  (method, url, body = undefined, headers = {}) => {
    const keyed = { 'idempotency-key': crypto.randomUUID(), ...headers };
    return until(async () => {
      const reply = await call(method, url, body, keyed);
      return reply.status !== 503 && reply;
    });
  };

/** Waits for what must come about by itself. */
export const eventually = (probe) => expect.poll(probe, { timeout: 20_000, interval: 25 });

export async function secondsTaken(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
