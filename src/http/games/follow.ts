/** Feeds one open stream from the database. Nothing is queued for a reader: it gets the next batch when it has taken the last. */
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { GameEvent } from '../../games/record.ts';
import { Unavailable } from '../../store/failures.ts';
import { isTokenLive } from '../../store/tokens.ts';
import type { GameServices } from './access.ts';

const KEEP_ALIVE_MS = 5000;
/** How long a lost wake-up can delay an event. */
const LOOK_ANYWAY_MS = 15_000;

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
  { database, bulk }: GameServices,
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
  const send = async (bytes: Buffer) => {
    if (signal.aborted || response.write(bytes)) return;
    const drop = setTimeout(() => response.destroy(), patience);
    await once(response, 'drain', { signal }).catch(() => {});
    clearTimeout(drop);
  };
  /** As bytes, so that what waits for a slow reader is outside the heap. */
  const readNews = async () => {
    const { items, next } = await bulk.nextEvents(gameId, after);
    const messages = items.map((event) => `id: ${event.seq}\ndata: ${JSON.stringify(render(event))}\n\n`);
    return { bytes: Buffer.from(messages.join('')), last: items.at(-1)?.seq, hasMore: next !== undefined };
  };
  /** The token is checked after the read, so that no event written after its replacement is ever sent. */
  const sendNews = async (): Promise<'shut out' | undefined> => {
    const { bytes, last, hasMore } = await readNews();
    if (tokenId !== undefined && !(await isTokenLive(database, tokenId))) return 'shut out';
    if (last === undefined) return undefined;
    await send(bytes);
    after = last;
    if (hasMore) isStale = true;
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
    await send(Buffer.from('retry: 1000\n\n'));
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
