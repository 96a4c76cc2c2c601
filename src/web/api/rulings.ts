/** The stateless routes. */

import { cached } from './cached.ts';
import { bodyOf, rulesetClient, serviceClient } from './client.ts';
import type {
  Advice,
  Board,
  Example,
  Explanation,
  FaqAnswer,
  Language,
  LegalActions,
  OfAnyRuleset,
  Ruling,
  RulingRequest,
} from './types.ts';

export const listRulesets = async (language: Language) =>
  (await bodyOf(serviceClient(language).GET('/v1/rulesets'))).items;

/** They are long and never change, so each is fetched once. */
const libraries = new Map<string, Promise<OfAnyRuleset<'Abilities'>>>();

export function rulingsApi(ruleset: string, language: Language) {
  const client = rulesetClient(ruleset, language);
  // The page's types span every ruleset. That a body belongs wholly to this one is for the server to check.
  const ofThisRuleset = (request: RulingRequest) => ({ body: request as OfAnyRuleset<'Request'> });
  const once = <T>(route: string, request: unknown, ask: () => Promise<T>) =>
    cached([ruleset, language, route, request], ask);
  /** The board as the API reads it, with its warnings. */
  const inspect = (board: unknown) =>
    bodyOf<OfAnyRuleset<'ValidBoard'>>(
      client.POST('/validate', { body: { board } as OfAnyRuleset<'ValidateRequest'> }),
    );

  return {
    /** Always with `dice`: the server would draw its own anew. */
    resolve: (request: RulingRequest) =>
      once('resolve', request, () => bodyOf<Ruling>(client.POST('/resolve', ofThisRuleset(request)))),
    check: (request: RulingRequest) =>
      once('check', request, () => bodyOf(client.POST('/check', ofThisRuleset(request)))),
    odds: (request: RulingRequest) => once('odds', request, () => bodyOf(client.POST('/odds', ofThisRuleset(request)))),

    legalActions(request: { board: Board; actor?: string; points: boolean }) {
      const body = request as OfAnyRuleset<'LegalActionsRequest'>;
      return once('legal-actions', body, () => bodyOf<LegalActions>(client.POST('/legal-actions', { body })));
    },

    /** The way in for JSON from a file, a link or a form: what comes back is a board. */
    validate: async (board: unknown): Promise<Board> => (await inspect(board)).board,
    inspect,

    abilities() {
      const key = `${ruleset} ${language}`;
      const library = libraries.get(key) ?? bodyOf<OfAnyRuleset<'Abilities'>>(client.GET('/abilities'));
      libraries.set(key, library);
      library.catch(() => libraries.delete(key));
      return library.then(({ items }): Explanation[] => items);
    },
    explain(request: object) {
      const body = request as OfAnyRuleset<'ExplainRequest'>;
      return once('explain', body, () => bodyOf<Explanation>(client.POST('/abilities/explain', { body })));
    },

    rules: () => once('rules', {}, async () => (await bodyOf(client.GET('/rules'))).items),
    examples: () =>
      once<Example[]>(
        'examples',
        {},
        async () => (await bodyOf<OfAnyRuleset<'Examples'>>(client.GET('/examples'))).items,
      ),
    searchRules: (q: string) => once('rules?q', q, () => bodyOf(client.GET('/rules', { params: { query: { q } } }))),
    rule: (id: string) =>
      once('rule', id, () =>
        bodyOf<OfAnyRuleset<'WorkedRule'>>(client.GET('/rules/{id}', { params: { path: { id } } })),
      ),
    faq: () => once('faq', {}, async () => (await bodyOf(client.GET('/faq'))).items),
    faqAnswer: (id: string) =>
      once('faq', id, () => bodyOf<FaqAnswer>(client.GET('/faq/{id}', { params: { path: { id } } }))),
    askInWords: (q: string) =>
      once('ask?q', q, async () => {
        const reply = client.GET('/ask', { params: { query: { q } } });
        return (await bodyOf<{ found?: OfAnyRuleset<'Found'> }>(reply)).found;
      }),
    questions: () => once('ask', {}, async () => (await bodyOf(client.GET('/ask'))).items),

    /** The questions come from `questions`, and all of them take text and answer alike. */
    ask: (question: string, query: Record<string, string>) =>
      bodyOf<Advice>(client.GET(`/ask/${question}` as '/ask/attack', { params: { query } })),
  };
}

export type RulingsApi = ReturnType<typeof rulingsApi>;
