import type { Database } from '../database.ts';
import type { Delivery } from '../generated/client.ts';
import { type Paging, readPage } from '../paging.ts';

export const DELIVERY_STATUSES = ['queued', 'failed', 'delivered'] as const;

/** The waits after each failure, in seconds: about two days in all. */
const BACKOFF = [1, 2, 5, 15, 30, 60, 300, 900, 1800, 3600, 7200, 21_600, 43_200, 86_400];

export type Claimed = Pick<Delivery, 'number' | 'gameId' | 'seq' | 'type' | 'body' | 'attempts'>;

/** The same for every attempt, so that a receiver can drop repeats. */
export const messageIdOf = ({ gameId, seq, type }: Pick<Delivery, 'gameId' | 'seq' | 'type'>): string =>
  `msg_${gameId}_${seq}_${type.replace('game.', '')}`;

/** Takes what is due, and hides it from other servers for `leaseSeconds`. If this one dies, it falls due again. */
export function claimDue(database: Database, owner: string, most: number, leaseSeconds: number): Promise<Claimed[]> {
  return database.run(
    (prisma) => prisma.$queryRaw<Claimed[]>`
      WITH due AS MATERIALIZED (
        SELECT number FROM deliveries WHERE owner = ${owner} AND due_at <= now()
        ORDER BY due_at LIMIT ${most}::int FOR UPDATE SKIP LOCKED
      )
      UPDATE deliveries SET attempts = attempts + 1, due_at = now() + ${leaseSeconds}::int * interval '1 second'
      FROM due WHERE deliveries.number = due.number
      RETURNING deliveries.number, game_id AS "gameId", seq, type, body, attempts`,
  );
}

/** Without a `failure`, it has been delivered. */
export async function recordAttempt(
  database: Database,
  { number, attempts }: Claimed,
  failure?: string,
): Promise<void> {
  const wait = failure === undefined ? undefined : BACKOFF[attempts - 1];
  const data = {
    status: failure === undefined ? 'delivered' : 'failed',
    dueAt: wait === undefined ? null : new Date(Date.now() + wait * 1000),
    lastError: failure ?? null,
  };
  await database.run((prisma) => prisma.delivery.updateMany({ where: { number, status: { not: 'delivered' } }, data }));
}

export function listDeliveries(database: Database, owner: string, status: string | undefined, paging: Paging) {
  const sql = `
    SELECT number AS position, octet_length(body) AS bytes,
      game_id AS "gameId", seq, type, body, status, attempts, due_at AS "dueAt", last_error AS "lastError"
    FROM deliveries WHERE owner = $1 AND ($2::text IS NULL OR status = $2)`;
  const itemOf = (row: Omit<Delivery, 'number' | 'owner'>) => ({
    id: messageIdOf(row),
    status: row.status,
    attempts: row.attempts,
    nextAttemptAt: row.dueAt?.toISOString(),
    lastError: row.lastError ?? undefined,
    message: JSON.parse(row.body) as object,
  });
  return readPage(database, { sql, values: [owner, status ?? null] }, paging, itemOf);
}
