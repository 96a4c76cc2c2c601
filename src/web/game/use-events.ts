import { useEffect, useState } from 'preact/hooks';
import { mayPass, problemOf } from '../api/client.ts';
import type { GameApi } from '../api/games.ts';
import type { GameEvent, Problem } from '../api/types.ts';

const RECONNECT_MS = 1500;
/** The server writes every few seconds, so a longer silence is a connection that died unnoticed. */
const LONGEST_SILENCE_MS = 20_000;

interface Feed {
  events: GameEvent[];
  isLive: boolean;
  /** A refusal that trying again will not cure. */
  problem?: Problem;
}

/** Every event of a game, kept up to date. A broken stream resumes after the last event that came. */
export function useEvents(api: GameApi): Feed {
  const [feed, setFeed] = useState<Feed>({ events: [], isLive: false });

  useEffect(() => {
    let events: GameEvent[] = [];
    let connection: AbortController;
    let timer: number;
    let isWanted = true;
    const after = (delay: number, task: () => void) => {
      clearTimeout(timer);
      timer = setTimeout(task, delay);
    };
    const hangUp = () => connection.abort();

    async function connect() {
      connection = new AbortController();
      after(LONGEST_SILENCE_MS, hangUp);
      let problem: Problem | undefined;
      try {
        for await (const batch of api.stream(events.length, connection.signal)) {
          after(LONGEST_SILENCE_MS, hangUp);
          if (batch.length > 0) events = [...events, ...batch];
          setFeed({ events, isLive: true });
        }
      } catch (error) {
        problem = mayPass(problemOf(error)) ? undefined : problemOf(error);
      }
      if (!isWanted) return;
      setFeed({ events, isLive: false, problem });
      if (!problem) after(RECONNECT_MS, connect);
    }

    connect();
    return () => {
      isWanted = false;
      clearTimeout(timer);
      hangUp();
    };
  }, [api]);
  return feed;
}
