/** Creating, finding and listing games. */
import { summaryOf } from '../games/export.ts';
import type { openGame } from '../games/next-event.ts';
import type { Charter, GameState, Status } from '../games/record.ts';
import { sideIdsOf } from '../games/stored-board.ts';
import type { Database } from './database.ts';
import type { Game, Token } from './generated/client.ts';
import { stateAt } from './history.ts';
import { type Paging, readPage } from './paging.ts';
import { onlyOnce, type RetryKey } from './retries.ts';
import { rowsOf } from './rows.ts';
import { type Holder, newHolder } from './tokens.ts';

export interface StoredGame extends Pick<Game, 'owner' | 'seed' | 'bytes'> {
  charter: Charter;
  state: GameState;
}

export interface Lookup {
  gameId: string;
  tokenId?: string;
  retryId?: string;
}

export interface Found {
  game?: StoredGame;
  /** Who holds the token, unless it has been replaced. */
  holder?: Omit<Token, 'id'>;
  /** What the idempotency key did the first time. */
  first?: { seq: number; fingerprint: string };
}

type FoundRow = Pick<Game, 'owner' | 'seed' | 'bytes' | 'charter' | 'board'> &
  Record<'state' | 'holder' | 'first', string | null>;

/** All that a request needs, in one round trip and from one moment. It is raw because nearly every request starts here. */
export async function findGame(database: Database, { gameId, tokenId, retryId }: Lookup): Promise<Found> {
  const [row] = await database.run(
    (prisma) => prisma.$queryRaw<[FoundRow]>`
      SELECT owner, seed, bytes, charter, state, board,
        (SELECT json_build_object('gameId', game_id, 'role', role, 'side', side, 'label', label)::text
          FROM tokens WHERE id = ${tokenId ?? ''}) AS holder,
        (SELECT json_build_object('seq', seq, 'fingerprint', fingerprint)::text
          FROM idempotency_keys WHERE id = ${retryId ?? ''}) AS first
      FROM (SELECT) AS always LEFT JOIN games ON id = ${gameId}`,
  );
  const { owner, seed, bytes, charter, state, board, holder, first } = row;
  const game = state && {
    owner,
    seed,
    bytes,
    charter: JSON.parse(charter),
    state: { ...JSON.parse(state), board: JSON.parse(board) },
  };
  return {
    game: game || undefined,
    holder: holder ? JSON.parse(holder) : undefined,
    first: first ? JSON.parse(first) : undefined,
  };
}

export interface Created extends Pick<StoredGame, 'charter' | 'state'> {
  holders: Holder[];
  isRepeat: boolean;
}

export function createGame(
  database: Database,
  owner: string,
  open: () => Promise<ReturnType<typeof openGame>>,
  key?: RetryKey,
): Promise<Created> {
  const create = async () => {
    const { charter, seed, change } = await open();
    const { game, board, event, snapshot, deliveries } = rowsOf(database, { owner, charter }, change);
    const { seq } = event;
    const holders = [
      ...sideIdsOf(change.after.board).map((side) => newHolder({ role: 'side', side })),
      newHolder({ role: 'judge' }),
      newHolder({ role: 'spectator' }),
    ];
    const data = {
      ...game,
      id: charter.id,
      owner,
      seed,
      ref: charter.ref,
      charter: JSON.stringify(charter),
      board: board ?? '',
      idempotencyKeys: key && { create: { ...key, seq, issued: JSON.stringify(holders) } },
      events: { create: event },
      snapshots: { create: { seq, state: snapshot ?? '' } },
      tokens: { createMany: { data: holders } },
      deliveries: { create: deliveries },
    };
    await database.run((prisma) => prisma.game.create({ data, select: { id: true } }));
    return { charter, state: change.after, holders, isRepeat: false };
  };
  return onlyOnce(database, key, create, async ({ gameId: id, seq, issued }) => {
    const { charter } = await database.run((prisma) =>
      prisma.game.findUniqueOrThrow({ where: { id }, select: { charter: true } }),
    );
    return {
      charter: JSON.parse(charter),
      state: await stateAt(database, id, seq),
      holders: JSON.parse(issued ?? '[]'),
      isRepeat: true,
    };
  });
}

export interface GameFilter {
  ref?: string;
  refPrefix?: string;
  status?: Status;
}

/** Oldest first. */
export function listGames(database: Database, owner: string, filter: GameFilter, paging: Paging) {
  const { ref = null, refPrefix = null, status = null } = filter;
  const sql = `
    SELECT number AS position, octet_length(charter) + octet_length(state) AS bytes, charter, state FROM games
    WHERE owner = $1 AND ($2::text IS NULL OR ref = $2) AND ($3::text IS NULL OR starts_with(ref, $3))
      AND ($4::text IS NULL OR status = $4)`;
  const itemOf = ({ charter, state }: Pick<Game, 'charter' | 'state'>) =>
    summaryOf(JSON.parse(charter), JSON.parse(state));
  return readPage(database, { sql, values: [owner, ref, refPrefix, status] }, paging, itemOf);
}
