/** Every request ends, one way or another, and the page knows while one is slow. */
import { useEffect, useState } from 'preact/hooks';

const SLOW_MS = 2500;
const PATIENCE_MS = 15_000;
const FILE_PATIENCE_MS = 90_000;

const slow = new Set<Request>();
const watchers = new Set<(isSlow: boolean) => void>();

function setSlow(request: Request, isSlow: boolean): void {
  if (isSlow) slow.add(request);
  else slow.delete(request);
  for (const watcher of watchers) watcher(slow.size > 0);
}

/** An upload, or a whole game's record. */
const carriesFile = ({ method, headers, url }: Request) =>
  (method === 'POST' && !headers.get('content-type')?.includes('json')) || /\/(export|verify)$/.test(url);

export async function patientFetch(request: Request): Promise<Response> {
  const connection = new AbortController();
  request.signal.addEventListener('abort', () => connection.abort());
  const timers = [
    setTimeout(() => setSlow(request, true), SLOW_MS),
    setTimeout(() => connection.abort(), carriesFile(request) ? FILE_PATIENCE_MS : PATIENCE_MS),
  ];
  try {
    const reply = await fetch(request, { signal: connection.signal });
    // A reply can stall halfway too. A stream has no end to wait for.
    if (!reply.headers.get('content-type')?.startsWith('text/event-stream')) await reply.clone().arrayBuffer();
    return reply;
  } finally {
    for (const timer of timers) clearTimeout(timer);
    setSlow(request, false);
  }
}

export function useIsSlow(): boolean {
  const [isSlow, watcher] = useState(slow.size > 0);
  useEffect(() => {
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, []);
  return isSlow;
}
