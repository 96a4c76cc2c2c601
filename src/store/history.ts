/** Reading a game's record. */
import type { Envelope, GameEvent, GameRoll, GameState } from '../games/record.ts';
import type { FaceCount } from '../games/roll-stats.ts';
import { firstState, stateAfter } from '../games/state.ts';
import type { Database } from './database.ts';
import type { Event } from './generated/client.ts';
import { eachPage, type Page, type Paging, readPage } from './paging.ts';

export interface EventPaging extends Paging {
  /** The last event that may be on the page. */
  last?: number;
}

/** Events, each as `itemOf` makes it from its JSON. */
export function storedEventPage<T>(
  database: Database,
  gameId: string,
  { last = Number.POSITIVE_INFINITY, ...paging }: EventPaging,
  itemOf: (json: string) => T,
): Promise<Page<T>> {
  const { after = 0, limit } = paging;
  // `seq` has no gaps, so a range keeps the read short, whichever plan the database picks.
  const sql =
    'SELECT seq AS position, octet_length(json) AS bytes, json FROM events WHERE game_id = $1 AND seq <= $2::int';
  const values = [gameId, Math.min(last, after + limit + 1)];
  return readPage(database, { sql, values }, paging, ({ json }: Pick<Event, 'json'>) => itemOf(json));
}

export const eventPage = (database: Database, gameId: string, paging: EventPaging): Promise<Page<GameEvent>> =>
  storedEventPage(database, gameId, paging, JSON.parse);

export async function eventAt(database: Database, gameId: string, seq: number): Promise<GameEvent | undefined> {
  const { items } = await eventPage(database, gameId, { after: seq - 1, limit: 1 });
  return items[0];
}

/** The first release stored it. */
export const isOutdated = ({ at }: Partial<GameState>): boolean => at === undefined;

/** The game as it was after an event that it has. */
export async function stateAt(database: Database, gameId: string, seq: number): Promise<GameState> {
  const snapshot = await database.run((prisma) =>
    prisma.snapshot.findFirstOrThrow({ where: { gameId, seq: { lte: seq } }, orderBy: { seq: 'desc' } }),
  );
  const pageAfter = (after?: number) => eventPage(database, gameId, { after, limit: Math.min(seq, 500), last: seq });
  let state: GameState = JSON.parse(snapshot.state);
  if (isOutdated(state)) state = firstState((await eventAt(database, gameId, 1)) as GameEvent<'created'>);
  for await (const events of eachPage(pageAfter, state.seq)) state = events.reduce<GameState>(stateAfter, state);
  return state;
}

/** The envelopes of the action under way and of the forces, by the `seq` of their events. */
export async function envelopesOf(database: Database, gameId: string, { envelopes = [], forces }: GameState) {
  const found: Record<number, Envelope> = {};
  for (const { seq } of [...envelopes, ...(forces?.held ?? [])]) {
    const event = await eventAt(database, gameId, seq);
    if (event && 'envelope' in event.payload && event.payload.envelope) found[seq] = event.payload.envelope;
  }
  return found;
}

export type RollFilter = Partial<Pick<GameRoll, 'side' | 'purpose' | 'source'>>;

/** A roll's texts are short, so a page of a thousand stays within the bound in bytes without being measured. */
export async function rollPage(
  database: Database,
  gameId: string,
  filter: RollFilter,
  paging: Paging,
): Promise<Page<GameRoll>> {
  const rows = await database.run((prisma) =>
    prisma.roll.findMany({
      where: { gameId, ...filter, index: { gt: paging.after } },
      omit: { gameId: true },
      orderBy: { index: 'asc' },
      take: paging.limit + 1,
    }),
  );
  const withoutNulls = (row: object) => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));
  const items = rows.slice(0, paging.limit).map((row) => withoutNulls(row) as GameRoll);
  return { items, next: rows.length > items.length ? String(items.at(-1)?.index) : undefined };
}

export async function faceCounts(database: Database, gameId: string, filter: RollFilter): Promise<FaceCount[]> {
  const groups = await database.run((prisma) =>
    prisma.roll.groupBy({
      by: ['side', 'die', 'face'],
      where: { gameId, ...filter },
      _count: true,
      orderBy: [{ side: 'asc' }, { die: 'asc' }],
    }),
  );
  return groups.map(({ side, die, face, _count }) => ({ side: side ?? undefined, die, face, count: _count }));
}
