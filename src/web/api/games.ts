/** The routes of one stored game. */

import { bodyOf, rulesetClient, serviceClient } from './client.ts';
import { dataOf } from './listen.ts';
import type { Action, Game, GameEvent, Language, Schemas } from './types.ts';

export interface Ticket {
  ruleset: string;
  id: string;
  token: string;
}

export type Role = Schemas['GameRole'];

/** The body of each write, by its route. */
export interface Writes {
  actions: { action: Action };
  answers: Schemas['GameAnswer'];
  forces: { models: unknown[]; side?: string };
  rolls: Schemas['FreeRoll'];
  notes: Schemas['Note'];
  takebacks: Schemas['Takeback'];
  withdrawals: Schemas['Withdrawal'];
  result: Schemas['NewResult'];
  corrections: Schemas['Correction'];
  clock: Schemas['ClockChange'];
  seal: object;
}

export function gameApi({ ruleset, id, token }: Ticket, language: Language) {
  const client = rulesetClient(ruleset, language, token);
  const path = { id };
  return {
    role: () => bodyOf<Role>(client.GET('/games/{id}/role', { params: { path } })),
    game: (atSeq?: number) => bodyOf<Game>(client.GET('/games/{id}', { params: { path, query: { atSeq } } })),
    rollStats: async () => (await bodyOf(client.GET('/games/{id}/rolls/stats', { params: { path } }))).items,
    export: () => bodyOf(client.GET('/games/{id}/export', { params: { path } })),
    verify: (body: Schemas['Export']) => bodyOf(serviceClient(language).POST('/v1/verify', { body })),

    /** With `seen`, it is refused unless that is still the game's last event. */
    write<Route extends keyof Writes>(route: Route, body: Writes[Route], key: string, seen?: number) {
      const header = { 'idempotency-key': key, ...(seen && { 'if-match': `"${seen}"` }) };
      // Every write takes these headers, and answers with its event.
      const request = { params: { path, header }, body: body as Writes['notes'] };
      return bodyOf<GameEvent>(client.POST(`/games/{id}/${route}` as '/games/{id}/notes', request));
    },

    /** Unlike `EventSource`, `fetch` keeps the token out of the URL and can read why it was refused. */
    async *stream(after: number, signal: AbortSignal): AsyncGenerator<GameEvent[]> {
      const params = { path, query: { after } };
      const stream = await bodyOf(client.GET('/games/{id}/stream', { params, signal, parseAs: 'stream' }));
      if (stream) for await (const batch of dataOf(stream)) yield batch.map((data) => JSON.parse(data));
    },
  };
}

export type GameApi = ReturnType<typeof gameApi>;
