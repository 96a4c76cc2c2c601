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

const isRevert = ({ payload }: GameEvent) => payload.revertTo !== undefined;

/** An event that is known stays the same object, unless it has been undone or brought back. None leaves a gap. */
function merged(known: GameEvent[], batch: GameEvent[]): GameEvent[] {
  const events = [...known];
  for (const event of batch) {
    const before = events[event.seq - 1];
    if (before ? before.revertedBy !== event.revertedBy : event.seq === events.length + 1)
      events[event.seq - 1] = event;
  }
  return events;
}

/** Every event of a game, kept up to date. A broken stream resumes after the last event that came. */
export function useEvents(api: GameApi): Feed {
  const [shown, setShown] = useState(UNOPENED);
  useEffect(() => {
    let feed: Feed = { ...UNOPENED, take, reconnect: () => stream.reconnect() };
    let isWanted = true;
    let lastStreamed = 0;
    function report(change: Partial<Feed>) {
      feed = { ...feed, ...change };
      if (isWanted) setShown(feed);
    }
    function take(batch: GameEvent[]) {
      const known = feed.events;
      const events = merged(known, batch);
      if (events.some((event, index) => event !== known[index])) report({ events });
      if (known.length === 0 || !events.slice(known.length).some(isRevert)) return;
      // A stream marks as undone only what was so when it opened.
      lastStreamed = 0;
      stream.reconnect();
    }
    const stream = listen({
      open: (signal) => api.stream(lastStreamed, signal),
      onBatch(batch, isFirst) {
        if (isFirst) report({ isCut: false, connections: feed.connections + 1, problem: undefined });
        lastStreamed = batch.at(-1)?.seq ?? lastStreamed;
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
