import { compare, type Row } from './compare.ts';
import { load, withEcho } from './load.ts';
import { withServers } from './servers.ts';

export async function httpRows(): Promise<Row[]> {
  const speed = await withEcho((echoOrigin) =>
    withServers(async (origin) => {
      // V8 takes some ten thousand requests to optimize the rules.
      for (const server of [origin, echoOrigin]) await load(server, { amount: 20_000 });
      return compare(
        () => load(origin, { duration: 3 }),
        () => load(echoOrigin, { duration: 3 }),
      );
    }),
  );
  return [
    {
      measure: '`resolve` over HTTP, against a bare Fastify echo',
      unit: '/s',
      ...speed,
      reach: '0.6 or more',
      isMet: speed.ratio >= 0.6,
    },
  ];
}
