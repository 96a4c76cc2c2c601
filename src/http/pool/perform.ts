/** Gives routes their one way to do work that may be heavy: `reply.perform(name, input)`. */

import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Credentials } from '../credentials.ts';
import { type HubCalls, holding } from '../hub/hub.ts';
import { tryInline } from './inline.ts';
import type { Job } from './job.ts';
import { type InputOf, JOBS, type JobName, type OutputOf } from './jobs.ts';
import type { Rulesets } from './rulesets.ts';

declare module 'fastify' {
  interface FastifyReply {
    /** Runs a job inline if it is light, and else again, from the same input, in the pool. */
    perform<Name extends JobName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>>;
  }
}

/** Watches the socket, since a reply that waits behind another on its connection is not told of a hang-up. */
function abortOnHangUp({ raw: { socket } }: FastifyRequest, hold: AbortController): void {
  const abort = () => hold.abort();
  hold.signal.addEventListener('abort', () => socket.off('close', abort));
  socket.setMaxListeners(0).once('close', abort);
  if (socket.destroyed) abort();
}

/** For the server's own work, which no request waits on. */
export type Perform = FastifyReply['perform'];

const SERVERS_OWN = 'the server itself';

export function performJobs(
  app: FastifyInstance,
  rulesets: Rulesets,
  credentials: Credentials,
  hub: HubCalls,
): Perform {
  async function perform(name: JobName, input: unknown, request?: FastifyRequest): Promise<unknown> {
    const job = JOBS[name] as Job<unknown>;
    const light = tryInline(job, input, rulesets);
    if (light) return light.output;
    const caller = request ? credentials.callerOf(request) : SERVERS_OWN;
    const jobRequest = { name, input, rulesetsUrl: rulesets.url, caller, weight: job.weigh?.(input) ?? 0 };
    return holding((hold) => {
      if (request) abortOnHangUp(request, hold);
      return hub.runJob(jobRequest, hold.signal);
    });
  }
  app.decorateReply('perform', function (this: FastifyReply, name: JobName, input: unknown) {
    return perform(name, input, this.request);
  } as FastifyReply['perform']);
  return perform as Perform;
}
