import assert from 'node:assert/strict';
import { legalActions } from '../dist/index.js';
import { battle } from './boards.ts';
import { compare, type Row } from './compare.ts';
import { load, withEcho } from './load.ts';
import { withServers } from './servers.ts';

const SIZE = 50;

/** As a bot asks: different attacks, spread over all that are legal, each with fresh dice. */
export function attacksOnBattle() {
  const { board } = battle;
  const attacks = legalActions('dark-age', { board }).actions.filter(({ action }) => action.type === 'attack');
  const requests = Array.from({ length: SIZE }, (_, index) => ({
    route: 'resolve',
    action: attacks[Math.floor((index * attacks.length) / SIZE)]?.action,
    assumeDefaults: true,
  }));
  return { board, requests };
}

export async function batchRows(): Promise<Row[]> {
  const batch = attacksOnBattle();
  const speed = await withEcho((echo) =>
    withServers(async (origin) => {
      const reply = await fetch(`${origin}/v1/dark-age/batch`, { method: 'POST', body: JSON.stringify(batch) });
      const { items } = await reply.json();
      assert.equal(items.filter(({ status }: { status: unknown }) => status === 'resolved').length, SIZE);
      // Each worker has its own rules to optimize.
      await load(origin, { amount: 1500 }, 'batch', batch);
      await load(echo, { amount: 20_000 });
      return compare(
        async () => SIZE * (await load(origin, { duration: 3 }, 'batch', batch)),
        () => load(echo, { duration: 3 }),
      );
    }),
  );
  const measure = `Rulings in batches of ${SIZE}, against a bare Fastify echo's requests`;
  return [{ measure, unit: '/s', ...speed, reach: '1.5 or more', isMet: speed.ratio >= 1.5 }];
}
