import type { FastifyInstance } from 'fastify';
import type { Credentials } from './credentials.ts';
import type { HubCalls } from './hub/hub.ts';
import { Problem } from './problems.ts';

/** An operator's probes must answer most of all when the server is under load. */
const UNLIMITED = new Set(['/healthz', '/readyz', '/metrics']);

export function limitRate(app: FastifyInstance, perMinute: number, credentials: Credentials, hub: HubCalls): void {
  app.addHook('onRequest', async (request) => {
    if (UNLIMITED.has(request.routeOptions.url ?? '')) return;
    const retryAfter = await hub.countRequest(credentials.callerOf(request));
    if (retryAfter === undefined) return;
    const detail = {
      en: `The limit is ${perMinute} requests a minute, and a heavy one counts as many. Try again in ${retryAfter} s`,
      ru: `Предел запросов в минуту — ${perMinute}, причём тяжёлый считается за несколько. Повторите через ${retryAfter} с`,
    };
    throw new Problem('rate-limited', detail, { retryAfter });
  });
}
