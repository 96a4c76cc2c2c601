/** Applies prisma/migrations without Prisma's CLI, and keeps its table, so that `prisma migrate deploy` agrees. */
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

/** One connection, held throughout. */
export interface Session {
  query(sql: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
  /** Runs several statements. */
  exec(script: string): Promise<unknown>;
}

const FOLDER = new URL('../../../prisma/migrations/', import.meta.url);
const PRISMAS_LOCK = 72707369;

const HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

const RECORD = `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, now(), 1)`;

export const migrationNames = (): string[] =>
  readdirSync(FOLDER)
    .filter((name) => /^\d+_/.test(name))
    .sort();

export async function pendingMigrations(session: Session, names = migrationNames()): Promise<string[]> {
  const [history] = (await session.query("SELECT to_regclass('_prisma_migrations') AS name")).rows;
  if (!history?.name) return names;
  const { rows } = await session.query('SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL');
  const applied = new Set(rows.map((row) => row.migration_name));
  return names.filter((name) => !applied.has(name));
}

/** All or nothing. The caller closes the session if this throws, which rolls it back. */
export async function migrate(session: Session, names = migrationNames()): Promise<void> {
  await session.exec(`BEGIN; SELECT pg_advisory_xact_lock(${PRISMAS_LOCK}); ${HISTORY}`);
  for (const name of await pendingMigrations(session, names)) {
    const script = readFileSync(new URL(`${name}/migration.sql`, FOLDER), 'utf8');
    await session.exec(script);
    await session.query(RECORD, [randomUUID(), createHash('sha256').update(script).digest('hex'), name]);
  }
  await session.exec('COMMIT');
}
