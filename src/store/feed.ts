/**
 * All the events of one key's games, in one order without gaps. A number drawn by each write would not do, since writes
 * commit in another order than they draw. So a write only notes its arrival, and readers number what has been committed.
 */
import type { Overview } from '../games/overview.ts';
import type { Charter, GameEvent, GameState } from '../games/record.ts';
import { upToDate } from './catch-up.ts';
import type { Database } from './database.ts';
import { UniqueViolation } from './failures.ts';
import { readPage } from './paging.ts';

/** How many events one statement numbers, or looks through. */
const SPAN = 2000;
const BATCH = { limit: 200, bytes: 128 * 1024 };

/** Of two readers that number at once, the second finds its positions taken. */
const NUMBER = `
  WITH arrived AS (
    DELETE FROM arrivals WHERE owner = $1
      AND number = ANY (ARRAY(SELECT number FROM arrivals WHERE owner = $1 ORDER BY number LIMIT ${SPAN}))
    RETURNING number, game_id, seq
  )
  INSERT INTO feed (owner, position, game_id, seq)
  SELECT $1, (SELECT COALESCE(max(position), 0) FROM feed WHERE owner = $1) + row_number() OVER (ORDER BY number),
    game_id, seq FROM arrived`;

/** Numbers some of what has arrived, and gives the last position. */
async function advanceFeed(database: Database, owner: string): Promise<{ last: number; isAll: boolean }> {
  const numbered = await database.execute(NUMBER, [owner]).catch((error) => {
    if (error instanceof UniqueViolation) return SPAN;
    throw error;
  });
  const { _max } = await database.run((prisma) =>
    prisma.feedItem.aggregate({ where: { owner }, _max: { position: true } }),
  );
  return { last: _max.position ?? 0, isAll: numbered < SPAN };
}

export async function endOfFeed(database: Database, owner: string): Promise<number> {
  for (;;) {
    const { last, isAll } = await advanceFeed(database, owner);
    if (isAll) return last;
  }
}

export interface FeedItem {
  position: number;
  event: GameEvent;
  charter: Charter;
  /** Of the game as it is now. */
  overview: Overview;
  reverts: GameState['reverts'];
}

type Row = { position: number; id: string } & Record<'json' | 'charter' | 'state', string> & {
    overview: string | null;
  };

/** The next batch. `reached` is where to go on from, which is past the last item if others were filtered out. */
export async function readFeed(database: Database, owner: string, after: number, refPrefix?: string) {
  const { last, isAll } = await advanceFeed(database, owner);
  const upTo = Math.min(last, after + (refPrefix === undefined ? BATCH.limit : SPAN));
  if (upTo <= after) return { items: [], reached: after, hasMore: !isAll };
  const sql = `
    SELECT position, octet_length(json) + octet_length(charter) + octet_length(state) AS bytes,
      games.id, json, charter, state, overview
    FROM feed JOIN games ON games.id = feed.game_id JOIN events ON (events.game_id, events.seq) = (feed.game_id, feed.seq)
    WHERE feed.owner = $1 AND position <= $2::int AND ($3::text IS NULL OR starts_with(ref, $3))`;
  const listing = { sql, values: [owner, upTo, refPrefix ?? null] };
  const { items: rows, next } = await readPage(database, listing, { ...BATCH, after }, (row: Row) => row);
  const games = new Map<string, Omit<FeedItem, 'position' | 'event'>>();
  const items: FeedItem[] = [];
  for (const { position, id, json, charter, ...row } of rows) {
    const game = games.get(id) ?? { charter: JSON.parse(charter), ...(await upToDate(database, { id, ...row })) };
    games.set(id, game);
    items.push({ ...game, position, event: JSON.parse(json) });
  }
  const reached = next === undefined ? upTo : Number(next);
  return { items, reached, hasMore: reached < last || !isAll };
}
