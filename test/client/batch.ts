/** A program on the generated client that reads a batch. It must compile in strict mode with no cast. */
import createClient from 'openapi-fetch';
import type { components, paths } from '../../src/web/generated/api.d.ts';

type Schemas = components['schemas'];

const stats = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 3 };

function gistOf(item: Schemas['DarkAgeBatchItem']): string | number | undefined {
  if ('steps' in item) return item.patch?.[0]?.op;
  if ('ap' in item) return item.ap;
  return 'exact' in item ? item.attempt?.chance.fraction : item.code;
}

export async function weigh(baseUrl: string) {
  const strike = (target: string) => ({ type: 'attack', actor: 'guard', target }) as const;
  const { data } = await createClient<paths>({ baseUrl }).POST('/v1/dark-age/batch', {
    body: {
      board: {
        models: [
          { id: 'guard', side: 'red', x: 10, y: 10, stats, weapons: [{ id: 'sword', as: 6, pw: 4 }] },
          { id: 'raider', side: 'blue', x: 11.2, y: 10, stats },
        ],
      },
      requests: [
        { route: 'resolve', action: strike('raider') },
        { route: 'check', action: strike('raider') },
        { route: 'odds', action: strike('raider') },
        { route: 'odds', action: strike('nobody') },
      ],
    },
  });
  return data?.items.map(gistOf);
}
