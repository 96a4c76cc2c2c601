/** Reading a game's record. */
import type { GameEvent, GameRoll, GameState } from '../games/record.ts';
import type { FaceCount } from '../games/roll-stats.ts';
import { stateAfter } from '../games/state.ts';
import type { Database } from './database.ts';
import { type Page, type Paging, pageFrom } from './paging.ts';

/** So that reading a long game lets other requests in between. */
const BATCH = 500;

/** The events after one `seq`, up to and including another. */
export async function eventsBetween(
  database: Database,
  gameId: string,
  after: number,
  last: number,
): Promise<GameEvent[]> {
  const events: GameEvent[] = [];
  for (let from = after; from < last; from += BATCH) {
    const where = { gameId, seq: { gt: from, lte: Math.min(from + BATCH, last) } };
    const rows = await database.run((prisma) =>
      prisma.event.findMany({ where, select: { json: true }, orderBy: { seq: 'asc' } }),
    );
    events.push(...rows.map(({ json }) => JSON.parse(json)));
  }
  return events;
}

export async function eventPage(database: Database, gameId: string, paging: Paging): Promise<Page<GameEvent>> {
  const { after = 0, limit } = paging;
  // `seq` has no gaps, so a range does what a limit would, whichever plan the database picks.
  const events = await eventsBetween(database, gameId, after, after + limit + 1);
  return pageFrom(
    events,
    paging,
    ({ seq }) => seq,
    (event) => event,
  );
}

/** The game as it was after an event that it has. */
export async function stateAt(database: Database, gameId: string, seq: number): Promise<GameState> {
  const snapshot = await database.run((prisma) =>
    prisma.snapshot.findFirstOrThrow({ where: { gameId, seq: { lte: seq } }, orderBy: { seq: 'desc' } }),
  );
  const events = await eventsBetween(database, gameId, snapshot.seq, seq);
  return events.reduce<GameState>(stateAfter, JSON.parse(snapshot.state));
}

export type RollFilter = Partial<Pick<GameRoll, 'side' | 'purpose' | 'source'>>;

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
  return pageFrom(
    rows,
    paging,
    ({ index }) => index,
    (row) => withoutNulls(row) as GameRoll,
  );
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
