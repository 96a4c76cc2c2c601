import { battleOfAbilities } from './boards.ts';
import { compare, type Row } from './compare.ts';
import { load, withEcho } from './load.ts';
import { withServers } from './servers.ts';

const ROUND = { duration: 2 };

function rowOf(measure: string, speed: Awaited<ReturnType<typeof compare>>, least: number): Row {
  return { measure, unit: '/s', ...speed, reach: `${least} or more`, isMet: speed.ratio >= least };
}

export function httpRows(): Promise<Row[]> {
  return withEcho((echo) =>
    withServers(async (origin) => {
      // V8 takes some ten thousand requests to optimize the rules.
      await load(origin, { amount: 10_000 }, 'resolve', battleOfAbilities);
      for (const server of [origin, echo]) await load(server, { amount: 15_000 });
      const plain = () => load(origin, ROUND);
      const toEcho = await compare(plain, () => load(echo, ROUND));
      const toPlain = await compare(() => load(origin, ROUND, 'resolve', battleOfAbilities), plain);
      return [
        rowOf('`resolve` over HTTP, against a bare Fastify echo', toEcho, 0.45),
        rowOf('The same with three abilities on every model, against the plain board', toPlain, 0.7),
      ];
    }),
  );
}
