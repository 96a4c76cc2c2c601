import { useEffect, useState } from 'preact/hooks';
import type { GameSummary, HostingApi } from '../api/hosting.ts';
import { listen } from '../api/listen.ts';
import type { Problem } from '../api/types.ts';

const urgencyOf = ({ openCalls, status }: GameSummary) =>
  openCalls > 0 ? 0 : 1 + ['active', 'finished', 'sealed'].indexOf(status);

/**
 * Every game of the key, live: those that need a judge first, and otherwise in the order of their creation.
 * A clock counts down from when it is first drawn, so each `screen` reads the games afresh.
 */
export function useTables(api: HostingApi, screen?: string) {
  const [known, setKnown] = useState(new Map<string, GameSummary>());
  const [connection, setConnection] = useState<{ isLive?: boolean; problem?: Problem }>({});
  const learn = (news: GameSummary[]) =>
    setKnown((before) => {
      const games = new Map(before);
      for (const game of news) if (game.seq >= (games.get(game.id)?.seq ?? 0)) games.set(game.id, game);
      return games;
    });
  useEffect(() => {
    function onBatch(news: GameSummary[], isFirst: boolean) {
      if (news.length > 0) learn(news);
      if (isFirst) setConnection({ isLive: true });
    }
    return listen({ open: api.follow, onBatch, onCut: (problem) => setConnection({ problem }) }).stop;
  }, [api, screen]);
  return { ...connection, games: [...known.values()].sort((a, b) => urgencyOf(a) - urgencyOf(b)), learn };
}

export type Tables = ReturnType<typeof useTables>;
