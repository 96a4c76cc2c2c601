/** Feeds one open stream from the database. Nothing is queued for a reader: it gets the next page when it has taken the last. */
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { GameEvent } from '../../games/record.ts';
import type { Database } from '../../store/database.ts';
import { Unavailable } from '../../store/failures.ts';
import { eventPage } from '../../store/history.ts';
import { isTokenLive } from '../../store/tokens.ts';

const KEEP_ALIVE_MS = 5000;
/** How long a lost wake-up can delay an event. */
const LOOK_ANYWAY_MS = 15_000;
const PAGE = 50;

export interface Follower {
  gameId: string;
  tokenId?: string;
  /** The last event that it has. */
  after: number;
  /** How long it may leave what it was sent unread, in milliseconds. */
  patience: number;
  render(event: GameEvent): object;
}

/** Returns when the reader has gone, is too slow, or has lost its token; or when `signal` aborts. */
export async function follow(
  database: Database,
  response: ServerResponse,
  follower: Follower,
  signal: AbortSignal,
): Promise<void> {
  const { gameId, tokenId, patience, render } = follower;
  let { after } = follower;
  let isStale = true;
  let resume = () => {};
  const wake = () => {
    isStale = true;
    resume();
  };
  const send = async (text: string) => {
    if (signal.aborted || response.write(text)) return;
    const drop = setTimeout(() => response.destroy(), patience);
    await once(response, 'drain', { signal }).catch(() => {});
    clearTimeout(drop);
  };
  /** The token is checked after the read, so that no event written after its replacement is ever sent. */
  const sendNews = async (): Promise<'shut out' | undefined> => {
    const { items, next } = await eventPage(database, gameId, { after, limit: PAGE });
    if (tokenId !== undefined && !(await isTokenLive(database, tokenId))) return 'shut out';
    for (const event of items) {
      await send(`id: ${event.seq}\ndata: ${JSON.stringify(render(event))}\n\n`);
      after = event.seq;
    }
    if (next !== undefined) isStale = true;
    return undefined;
  };
  const outlastOutage = (error: unknown) => {
    if (!(error instanceof Unavailable)) throw error;
  };

  const keepAlive = setInterval(() => {
    if (!response.writableNeedDrain) response.write(': keep-alive\n\n');
  }, KEEP_ALIVE_MS);
  const lookAnyway = setInterval(wake, LOOK_ANYWAY_MS);
  const unwatch = database.changes.watch(gameId, wake);
  signal.addEventListener('abort', wake);
  try {
    await send('retry: 1000\n\n');
    while (!signal.aborted) {
      isStale = false;
      if ((await sendNews().catch(outlastOutage)) === 'shut out') return;
      if (!isStale)
        await new Promise<void>((resolve) => {
          resume = resolve;
        });
    }
  } finally {
    clearInterval(keepAlive);
    clearInterval(lookAnyway);
    unwatch();
  }
}
