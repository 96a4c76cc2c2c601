import { GAME_LIMITS } from '../games/limits.ts';
import type { Database } from './database.ts';

export interface Paging {
  limit: number;
  /** The page ends before the item that would take it past this many bytes, unless that is its first. */
  bytes?: number;
  /** The position of the last item already seen. */
  after?: number;
}

export interface Page<T> {
  items: T[];
  next?: string;
}

/** A query with the columns `position` and `bytes`, and the values of its parameters. */
export interface Listing {
  sql: string;
  values: (string | number | null)[];
}

/** The database cuts the page, so that no row beyond it is ever read into memory. It knows a text's size unread. */
export async function readPage<Row, T>(
  database: Database,
  { sql, values }: Listing,
  { limit, after = -1, bytes = GAME_LIMITS.pageBytes }: Paging,
  itemOf: (row: Row) => T,
): Promise<Page<T>> {
  const [$after, $limit, $bytes] = [1, 2, 3].map((place) => `$${values.length + place}::int`);
  const query = `
    SELECT * FROM (
      SELECT *, (sum(bytes) OVER so_far)::float AS total, lead(position) OVER so_far IS NOT NULL AS "hasMore"
      FROM (SELECT * FROM (${sql}) AS listed WHERE position > ${$after} ORDER BY position LIMIT ${$limit} + 1) AS candidates
      WINDOW so_far AS (ORDER BY position)
    ) AS measured WHERE total <= ${$bytes} OR total = bytes ORDER BY position LIMIT ${$limit}`;
  const rows = await database.run((prisma) =>
    prisma.$queryRawUnsafe<(Row & { position: number; hasMore: boolean })[]>(query, ...values, after, limit, bytes),
  );
  const last = rows.at(-1);
  return { items: rows.map(itemOf), next: last?.hasMore ? String(last.position) : undefined };
}

/** The items of one page after another. Each page is read only when it is wanted. */
export async function* eachPage<T>(
  pageAfter: (after?: number) => Promise<Page<T>>,
  first?: number,
): AsyncGenerator<T[]> {
  let after = first;
  do {
    const { items, next } = await pageAfter(after);
    yield items;
    after = next === undefined ? undefined : Number(next);
  } while (after !== undefined);
}
