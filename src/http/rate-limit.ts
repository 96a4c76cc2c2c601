import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import type { Credentials } from './credentials.ts';
import { Problem } from './problems.ts';

/** An operator's probes must answer most of all when the server is under load. */
const UNLIMITED = new Set(['/healthz', '/readyz', '/metrics']);

/** Counts each valid credential by itself, since a venue shares one address, and everything else by address. */
export async function limitRate(app: FastifyInstance, perMinute: number, credentials: Credentials): Promise<void> {
  await app.register(rateLimit, {
    global: false,
    max: perMinute,
    timeWindow: 60_000,
    cache: 50_000,
    keyGenerator: (request) => credentials.identify(request)?.id ?? `address:${normalizeIP(request.ip ?? '')}`,
  });
  const count = app.createRateLimit();
  app.addHook('onRequest', async (request) => {
    if (UNLIMITED.has(request.url)) return;
    const usage = await count(request);
    if (usage.isAllowed || !usage.isExceeded) return;
    const retryAfter = Math.max(1, usage.ttlInSeconds);
    throw new Problem('rate-limited', `The limit is ${perMinute} requests a minute. Try again in ${retryAfter} s`, {
      retryAfter,
    });
  });
}
