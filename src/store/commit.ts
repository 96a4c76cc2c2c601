import type { Change } from '../games/announcements.ts';
import type { Database } from './database.ts';
import type { StoredGame } from './games.ts';
import type { RetryKey } from './retries.ts';
import { rowsOf } from './rows.ts';

/**
 * Stores an event with its rolls, idempotency key, webhooks and new board, unless another event took its place.
 * It is one statement: atomic without a transaction's round trips, and the game's row is locked only while it runs,
 * so a server that dies in mid-write holds up nobody.
 */
export async function commit(database: Database, stored: StoredGame, change: Change, key?: RetryKey): Promise<boolean> {
  const { id } = stored.charter;
  const { game, board, event, rolls, snapshot, deliveries } = rowsOf(database, stored, change);
  const inserted = await database.run(
    (prisma) => prisma.$executeRaw`
      WITH game AS (
        UPDATE games
        SET seq = seq + 1, status = ${game.status}, state = ${game.state}, bytes = bytes + ${game.bytes}::int,
          board = COALESCE(${board}::text, board)
        WHERE id = ${id} AND seq = ${game.seq - 1}::int
        RETURNING id, seq, owner
      ), rolled AS (
        INSERT INTO rolls (game_id, seq, index, die, face, purpose, side, model, label, source)
        SELECT game.id, game.seq, roll.* FROM game, json_to_recordset(${JSON.stringify(rolls)}::text::json)
          AS roll (index int, die int, face int, purpose text, side text, model text, label text, source text)
      ), remembered AS (
        INSERT INTO idempotency_keys (game_id, seq, id, fingerprint)
        SELECT game.id, game.seq, key.* FROM game, json_to_recordset(${JSON.stringify(key ? [key] : [])}::text::json)
          AS key (id text, fingerprint text)
      ), queued AS (
        INSERT INTO deliveries (game_id, seq, owner, type, body)
        SELECT game.id, game.seq, game.owner, delivery.*
        FROM game, json_to_recordset(${JSON.stringify(deliveries)}::text::json) AS delivery (type text, body text)
      ), kept AS (
        INSERT INTO snapshots (game_id, seq, state)
        SELECT game.id, game.seq, snapshot.state FROM game, (SELECT ${snapshot}::text AS state) AS snapshot
        WHERE snapshot.state IS NOT NULL
      )
      INSERT INTO events (game_id, seq, type, json) SELECT id, seq, ${event.type}::text, ${event.json}::text FROM game`,
  );
  if (inserted > 0) database.changes.publish(id);
  return inserted > 0;
}
