import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { causeOf } from '../failures.ts';
import type { Connection, ConnectOptions, Listener } from './connection.ts';
import { ConnectionPool, cutWhenSilent, ignore } from './connection-pool.ts';
import { homeSchema, refuseMissingRights, refuseNarrowEncoding, refuseSharedSessions } from './fitness.ts';
import { migrate, pendingMigrations, type Session } from './migrate.ts';
import { configsToTry, isTurnedDown } from './tls-modes.ts';

const CHANNEL = 'umpire_games';
const RELISTEN_MS = 500;
const NO_RIGHT = '42501';

const SESSION_SETTINGS = [
  // Prisma reads and writes times without their zone.
  "SET TIME ZONE 'UTC'",
  // Every query goes by a key, and planning the commit anew would cost more than running it.
  'SET plan_cache_mode = force_generic_plan',
].join('; ');

const keepTo = (schema: string) => `SET search_path = ${pg.escapeIdentifier(schema)}`;

async function firstAcceptedConfig(connections: ConnectionPool, url: string): Promise<pg.ClientConfig> {
  const refusals = new Set<string>();
  for (const config of configsToTry(url)) {
    try {
      return await connections.withClient(config, async () => config);
    } catch (error) {
      refusals.add(causeOf(error));
      if (!isTurnedDown(error)) break;
    }
  }
  throw new Error([...refusals].join('; '));
}

/** A database that is up to date is only read, so that a role with no more than data rights can open it. */
async function bringUpToDate(client: pg.Client): Promise<void> {
  const session: Session = {
    query: (sql, values) => client.query(sql, values),
    exec: (script) => client.query(script),
  };
  if ((await pendingMigrations(session)).length === 0) return;
  // A migration may work for long, but not wait for long: other servers' statements queue behind its locks.
  await client.query('SET statement_timeout = 0');
  cutWhenSilent(client, 0);
  await migrate(session).catch((error) => {
    if (error.code !== NO_RIGHT) throw error;
    throw new Error(`This role cannot migrate it (${causeOf(error)}). Start Umpire once as the owner of the schema`);
  });
}

/** Gives the schema that holds the tables. */
const prepare = (connections: ConnectionPool, config: pg.ClientConfig): Promise<string> =>
  connections.withClient(config, async (client) => {
    await connections.withClient(config, (other) => refuseSharedSessions(client, other));
    await refuseNarrowEncoding(client);
    const schema = await homeSchema(client);
    await client.query(`${connections.limits}; ${keepTo(schema)}`);
    await bringUpToDate(client);
    await refuseMissingRights(client);
    return schema;
  });

async function keepListening(connections: ConnectionPool, config: pg.ClientConfig, listener: Listener): Promise<void> {
  const signal = connections.closing;
  const listen = async (client: pg.Client) => {
    client.on('notification', ({ payload }) => listener.changed(payload));
    await client.query(`${connections.limits}; LISTEN ${CHANNEL}`);
    // Whatever was announced while nobody listened is lost.
    listener.changed();
    // Only a question tells a quiet line from a dead one.
    const pulse: NodeJS.Timeout = setTimeout(
      () => client.query('').then(() => void pulse.refresh(), ignore),
      connections.timeoutMs / 2,
    );
    await once(client, 'end', { signal }).finally(() => clearTimeout(pulse));
  };
  while (!signal.aborted) {
    await connections.withClient(config, listen).catch(ignore);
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

export async function connectToPostgres(url: string, options: ConnectOptions): Promise<Connection> {
  const { listener, signal, timeoutMs, poolSize } = options;
  signal.throwIfAborted();
  const connections = new ConnectionPool(timeoutMs);
  const close = () => {
    signal.removeEventListener('abort', close);
    return connections.close();
  };
  signal.addEventListener('abort', close);
  try {
    const config = await firstAcceptedConfig(connections, url);
    const schema = await prepare(connections, config);
    signal.throwIfAborted();
    const pool = connections.openPool(config, poolSize, `${SESSION_SETTINGS}; ${keepTo(schema)}`);
    void keepListening(connections, config, listener);
    return {
      adapter: new PrismaPg(pool, { schema, statementNameGenerator: statementNamer() }),
      async notify(gameIds) {
        await pool.query('SELECT pg_notify($1, id) FROM unnest($2::text[]) AS id', [CHANNEL, gameIds]);
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
