import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Connection, Listener } from './connection.ts';
import { migrate } from './migrate.ts';

const CHANNEL = 'umpire_games';
const RELISTEN_MS = 500;

const SESSION_SETTINGS = [
  // Prisma reads and writes times without their zone.
  "SET TIME ZONE 'UTC'",
  // A server that vanishes must not keep its locks.
  "SET idle_in_transaction_session_timeout = '10s'",
  // Every query goes by a key, and planning the commit anew would cost more than running it.
  'SET plan_cache_mode = force_generic_plan',
].join('; ');

/** A broken connection also fails the query that uses it, which is where it is handled. */
const ignore = () => {};

async function withClient(config: pg.ClientConfig, use: (client: pg.Client) => Promise<void>): Promise<void> {
  const client = new pg.Client(config).on('error', ignore);
  try {
    await client.connect();
    await use(client);
  } finally {
    await client.end();
  }
}

async function keepListening(config: pg.ClientConfig, listener: Listener, signal: AbortSignal): Promise<void> {
  const listen = async (client: pg.Client) => {
    client.on('notification', ({ payload }) => listener.changed(payload));
    await client.query(`LISTEN ${CHANNEL}`);
    // Whatever was announced while nobody listened is lost.
    listener.changed();
    await new Promise<void>((resolve) => {
      const stop = () => {
        signal.removeEventListener('abort', stop);
        resolve();
      };
      client.once('end', stop).once('error', stop);
      signal.addEventListener('abort', stop);
      if (signal.aborted) stop();
    });
  };
  while (!signal.aborted) {
    await withClient(config, listen).catch(ignore);
    await sleep(RELISTEN_MS, undefined, { signal }).catch(ignore);
  }
}

/** Names each statement, so that PostgreSQL plans it once for each connection. */
function statementNamer(): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  return ({ sql }) => {
    const name = names.get(sql) ?? `umpire_${names.size}`;
    names.set(sql, name);
    return name;
  };
}

export async function connectToPostgres(url: string, listener: Listener): Promise<Connection> {
  const config = {
    connectionString: url,
    application_name: 'umpire',
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  await withClient(config, (client) =>
    migrate({ query: (sql, values) => client.query(sql, values), exec: (script) => client.query(script) }),
  );
  const pool = new pg.Pool({
    ...config,
    max: 10,
    query_timeout: 10_000,
    onConnect: (client) => client.on('error', ignore).query(SESSION_SETTINGS),
  }).on('error', ignore);
  const closing = new AbortController();
  const listening = keepListening(config, listener, closing.signal);
  return {
    adapter: new PrismaPg(pool, { statementNameGenerator: statementNamer() }),
    async notify(gameIds) {
      await pool.query('SELECT pg_notify($1, id) FROM unnest($2::text[]) AS id', [CHANNEL, gameIds]);
    },
    async close() {
      closing.abort();
      await Promise.all([listening, pool.end()]);
    },
  };
}
