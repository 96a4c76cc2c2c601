/** Feeds one open stream from the database. Nothing is queued for a reader: it gets the next batch when it has taken the last. */

import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Unavailable } from '../../store/failures.ts';
import { isTokenLive } from '../../store/tokens.ts';
import type { GameServices } from './access.ts';

const KEEP_ALIVE_MS = 5000;
/** How long a lost wake-up can delay an event. */
const LOOK_ANYWAY_MS = 15_000;

export interface News {
  messages: { id: number; data: object }[];
  /** Where to go on from. */
  reached: number;
  hasMore: boolean;
}

export interface Follower {
  /** The game whose changes wake it, or `EVERY_GAME`. */
  watched: string;
  tokenId?: string;
  /** The id of the last message that it has. */
  after: number;
  /** How long it may leave what it was sent unread, in milliseconds. */
  timeoutMs: number;
  /** The least time between two reads that find it up to date, in milliseconds. */
  paceMs?: number;
  read(after: number): Promise<News>;
}

/** Returns when the reader has gone, is too slow, or has lost its token; or when `signal` aborts. */
export async function follow(
  { database }: GameServices,
  response: ServerResponse,
  follower: Follower,
  signal: AbortSignal,
): Promise<void> {
  const { watched, tokenId, timeoutMs, paceMs, read } = follower;
  let { after } = follower;
  let isStale = true;
  let resume = () => {};
  const wake = () => {
    isStale = true;
    resume();
  };
  const send = async (bytes: Buffer) => {
    if (signal.aborted || response.write(bytes)) return;
    const drop = setTimeout(() => response.destroy(), timeoutMs);
    await once(response, 'drain', { signal }).catch(() => {});
    clearTimeout(drop);
  };
  /** As bytes, so that what waits for a slow reader is outside the heap. */
  const readNews = async () => {
    const { messages, ...news } = await read(after);
    const lines = messages.map(({ id, data }) => `id: ${id}\ndata: ${JSON.stringify(data)}\n\n`);
    return { bytes: Buffer.from(lines.join('')), ...news };
  };
  /** The token is checked after the read, so that no event written after its replacement is ever sent. */
  const sendNews = async (): Promise<'shut out' | undefined> => {
    const { bytes, reached, hasMore } = await readNews();
    if (tokenId !== undefined && !(await isTokenLive(database, tokenId))) return 'shut out';
    if (bytes.length > 0) await send(bytes);
    after = reached;
    if (hasMore) isStale = true;
    else if (paceMs) await sleep(paceMs);
    return undefined;
  };
  const outlastOutage = (error: unknown) => {
    if (!(error instanceof Unavailable)) throw error;
  };

  const keepAlive = setInterval(() => {
    if (!response.writableNeedDrain) response.write(': keep-alive\n\n');
  }, KEEP_ALIVE_MS);
  const lookAnyway = setInterval(wake, LOOK_ANYWAY_MS);
  const unwatch = database.changes.watch(watched, wake);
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
