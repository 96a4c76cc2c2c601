/** A write happens once, however often it is sent. */
import { problemOf, Refusal } from '../api/client.ts';
import type { GameApi, Writes } from '../api/games.ts';
import { sendOnce } from '../api/once.ts';
import type { Feed } from './use-events.ts';
import { useGameWords } from './words.ts';

/** With `seen`, the write counts only while that event is the game's last. */
export type Write = <Route extends keyof Writes>(route: Route, body: Writes[Route], seen?: number) => Promise<void>;

/** The refusals that tell of a screen which is behind the game. */
const OVERTAKEN = ['stale', 'not-pending'];

export function useWrite(api: GameApi, feed: Feed, storeAs: string): Write {
  const words = useGameWords();

  return async (route, body, seen) => {
    // The same action on a later board is another action.
    const request = [route, body, route === 'actions' && seen];
    try {
      feed.take([await sendOnce(`${storeAs}:unanswered`, request, (key) => api.write(route, body, key, seen))]);
    } catch (error) {
      const problem = problemOf(error);
      const isOvertaken = OVERTAKEN.includes(problem.code);
      if (isOvertaken) feed.reconnect();
      const reasons = [problem.detail, ...(problem.violations ?? []).map(({ text }) => text)];
      throw new Refusal({
        ...problem,
        violations: undefined,
        detail: isOvertaken ? words.movedOn : reasons.join('\n'),
      });
    }
  };
}
