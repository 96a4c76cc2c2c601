/** The first release kept less of a game's state than today's. The rest is rebuilt from its events, once. */
import { type Overview, overviewOf } from '../games/overview.ts';
import type { GameState } from '../games/record.ts';
import type { Database } from './database.ts';
import { ignoreFullDisk } from './failures.ts';
import { isOutdated, stateAt } from './history.ts';
import { gameColumns } from './rows.ts';

export async function caughtUp(database: Database, id: string, stored: Omit<GameState, 'board'>): Promise<GameState> {
  const state = { ...(await stateAt(database, id, stored.seq)), ledger: stored.ledger };
  const { seq, ...data } = gameColumns(state);
  await database.run((prisma) => prisma.game.updateMany({ where: { id, seq }, data })).catch(ignoreFullDisk);
  return state;
}

/** What lists and streams need of a game's row. */
export async function upToDate(
  database: Database,
  row: { id: string; state: string; overview: string | null },
): Promise<{ overview: Overview } & Pick<GameState, 'reverts'>> {
  const stored = JSON.parse(row.state);
  if (row.overview !== null && !isOutdated(stored))
    return { overview: JSON.parse(row.overview), reverts: stored.reverts };
  const state = await caughtUp(database, row.id, stored);
  return { overview: overviewOf(state), reverts: state.reverts };
}
