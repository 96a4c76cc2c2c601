import { useEffect, useState } from 'preact/hooks';
import type { GameApi } from '../api/games.ts';
import { listen } from '../api/listen.ts';
import type { GameEvent, Problem } from '../api/types.ts';

export interface Feed {
  events: GameEvent[];
  isCut: boolean;
  /** How many streams have opened. */
  connections: number;
  /** A refusal that trying again will not cure. */
  problem?: Problem;
  /** The reply to a write and the stream bring the same event, in either order. */
  take(events: GameEvent[]): void;
  reconnect(): void;
}

const UNOPENED: Feed = { events: [], isCut: false, connections: 0, take() {}, reconnect() {} };

/** Every event of a game, kept up to date. A broken stream resumes after the last event that came. */
export function useEvents(api: GameApi): Feed {
  const [shown, setShown] = useState(UNOPENED);
  useEffect(() => {
    let feed: Feed = { ...UNOPENED, take, reconnect: () => stream.reconnect() };
    let isWanted = true;
    function report(change: Partial<Feed>) {
      feed = { ...feed, ...change };
      if (isWanted) setShown(feed);
    }
    function take(batch: GameEvent[]) {
      const unseen = batch.filter(({ seq }) => seq > feed.events.length);
      if (unseen[0]?.seq === feed.events.length + 1) report({ events: [...feed.events, ...unseen] });
    }
    const stream = listen({
      open: (signal) => api.stream(feed.events.length, signal),
      onBatch(batch, isFirst) {
        if (isFirst) report({ isCut: false, connections: feed.connections + 1, problem: undefined });
        take(batch);
      },
      onCut: (problem) => report({ isCut: true, problem }),
    });
    return () => {
      isWanted = false;
      stream.stop();
    };
  }, [api]);
  return shown;
}
