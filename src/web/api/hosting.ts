/** The routes that take an API key. */

import { bodyOf, rulesetClient, serviceClient } from './client.ts';
import { dataOf } from './listen.ts';
import type { Board, GameEvent, Language, OfAnyRuleset, Schemas } from './types.ts';

export type GameSummary = Schemas['GameSummary'];
export type NewGame = Omit<OfAnyRuleset<'NewGame'>, 'board'> & { board: Board };

type GameName = Pick<GameSummary, 'ruleset' | 'id'>;

const LARGEST_PAGE = 1000;

export function hostingApi(key: string, language: Language) {
  // A header cannot hold what a wrong keyboard layout types. Escaped, it is refused as any wrong key is.
  const secret = key.replace(/[^ -~]/gu, '?');
  const service = serviceClient(language, secret);
  const clientOf = (ruleset: string) => rulesetClient(ruleset, language, secret);
  const page = (query: { limit: number; cursor?: string }) => bodyOf(service.GET('/v1/games', { params: { query } }));

  async function gamesFrom(cursor?: string): Promise<GameSummary[]> {
    const { items, next } = await page({ limit: LARGEST_PAGE, cursor });
    return next === undefined ? items : [...items, ...(await gamesFrom(next))];
  }

  return {
    tryKey: () => page({ limit: 1 }),

    create(ruleset: string, game: NewGame, retryKey: string) {
      const [body, header] = [game as OfAnyRuleset<'NewGame'>, { 'idempotency-key': retryKey }];
      return bodyOf<OfAnyRuleset<'CreatedGame'>>(clientOf(ruleset).POST('/games', { body, params: { header } }));
    },

    issueToken: async ({ ruleset, id }: GameName, body: Schemas['NewToken']) =>
      (await bodyOf(clientOf(ruleset).POST('/games/{id}/tokens', { params: { path: { id } }, body }))).token,

    async eventsAfter({ ruleset, id }: GameName, after: number): Promise<GameEvent[]> {
      const params = { path: { id }, query: { after } };
      return (await bodyOf<OfAnyRuleset<'EventPage'>>(clientOf(ruleset).GET('/games/{id}/events', { params }))).items;
    },

    /** All games, and then each as it changes. The stream opens first, so that no change falls between the two. */
    async *follow(signal: AbortSignal): AsyncGenerator<GameSummary[]> {
      const params = { query: { live: true } };
      const stream = await bodyOf(service.GET('/v1/stream', { params, signal, parseAs: 'stream' }));
      yield await gamesFrom();
      if (stream) for await (const batch of dataOf(stream)) yield batch.map((data) => JSON.parse(data).game);
    },
  };
}

export type HostingApi = ReturnType<typeof hostingApi>;
