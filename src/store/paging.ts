export interface Paging {
  limit: number;
  /** The position of the last item already seen. */
  after?: number;
}

export interface Page<T> {
  items: T[];
  next?: string;
}

/** Cuts a page from rows that were fetched with one to spare, which shows whether more follow. */
export function pageFrom<Row, T>(
  rows: Row[],
  { limit }: Paging,
  positionOf: (row: Row) => number,
  itemOf: (row: Row) => T,
): Page<T> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(itemOf), next: last && String(positionOf(last)) };
}
