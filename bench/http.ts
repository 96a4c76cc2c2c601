import { compare, type Row } from './compare.ts';
import { load, withEcho } from './load.ts';
import { withServers } from './servers.ts';

const MEGABYTE = 1_000_000;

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

export function memoryRows(): Promise<Row[]> {
  return withServers(async (origin) => {
    const residentAfter = async (amount: number) => {
      await load(origin, { amount });
      const metrics = await (await fetch(`${origin}/metrics`)).text();
      return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / MEGABYTE;
    };
    const [theirs, ours] = [await residentAfter(20_000), await residentAfter(180_000)];
    const measure = 'Resident memory after 200,000 rulings, against 20,000';
    return [
      { measure, unit: 'MB', ours, theirs, reach: 'flat, under 200 MB', isMet: ours < 200 && ours / theirs < 1.1 },
    ];
  });
}
