import { startPostgres } from '../test/support/postgres.ts';
import { startUmpire } from '../test/support/umpire.ts';
import { KEY } from './stored-client.ts';

/** Umpire as it is deployed: on PostgreSQL, with its logs and metrics, and a rate limit that counts but never refuses. */
export async function withServers<T>(
  use: (origin: string, databaseUrl: string) => Promise<T>,
  moreKeys: string[] = [],
  settings: Record<string, string> = {},
): Promise<T> {
  const postgres = await startPostgres();
  const umpire = await startUmpire({
    DATABASE_URL: postgres.url,
    UMPIRE_API_KEYS: [`bench=${KEY}`, ...moreKeys.map((key) => `${key}=${key}`)].join(),
    UMPIRE_RATE_LIMIT: '1000000',
    ...settings,
  });
  try {
    await umpire.ready();
    return await use(umpire.origin, postgres.url);
  } finally {
    await umpire.stop();
    await postgres.remove();
  }
}
