import createClient from 'openapi-fetch';
import { expect, it } from 'vitest';
import { rulesets } from '../../../src/rulesets/index.ts';
import { expectDocumented, openapi } from '../../support/api.ts';
import { BOARDS, bearer, bodyOf, KEY } from '../../support/games.ts';

const NOT_OURS = /^(access-control-.*|connection|content-length|content-type|date|keep-alive|transfer-encoding)$/;

export const operationsIn = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );

const firstQuestion = ({ ruleset }) => ({ id: Object.keys(ruleset.faq)[0] });

/** What a call needs beyond the example that the document gives, by the end of its path. */
const NEEDS = {
  'rules/{id}': ({ ruleset }) => ({ id: Object.keys(ruleset.rulebook)[0] }),
  'faq/{id}': firstQuestion,
  'faq/{id}/request': firstQuestion,
  'abilities/{id}': ({ ruleset }) => ({ id: ruleset.language.library.entries[0].definition.id }),
  'examples/{id}': ({ ruleset }) => ({ id: ruleset.examples[0].id }),
  'scenarios/{id}': ({ ruleset }) => ({ id: ruleset.scenarios[0].id }),
  nonces: ({ game }) => ({ secret: game.created.tokens.sides.red }),
  async answers({ game }) {
    const { seq } = await bodyOf(game.red.post('result', { draw: true, reason: 'Time' }));
    return { body: { to: seq, accept: true } };
  },
  async clock({ game }) {
    await bodyOf(game.judge.post('clock', { sideSeconds: 600 }));
    return {};
  },
  takebacks: ({ game }) => ({ secret: game.created.tokens.sides.red, body: { revertTo: 1 } }),
  async withdrawals({ game }) {
    const { seq } = await bodyOf(game.red.post('result', { draw: true, reason: 'Time' }));
    return { secret: game.created.tokens.sides.red, body: { of: seq } };
  },
  async '{id}/forces'({ server, ruleset }) {
    const { id, created } = await server.game({ ruleset: ruleset.id, board: undefined, scenario: 'annihilation' });
    return { id, secret: created.tokens.sides.red };
  },
  async seal({ game, requestBody }) {
    await bodyOf(game.red.post('result', { concede: true }));
    return requestBody.required ? {} : { body: undefined };
  },
  verify: async ({ server }) => ({ body: await (await server.game()).read('/export') }),
};

export async function requestFor(server, { path, method, requestBody, description }) {
  const ruleset = rulesets.find(({ id }) => path.startsWith(`/v1/${id}/`));
  const models = BOARDS[ruleset?.id]?.models.map((model, index) => ({ ...model, x: 10 + 10 * index }));
  const isOfGame = path.includes('/games/{id}');
  const isAboutBoard = /\/(check|odds|measure|path|legal-actions|diagram)$/.test(path);
  const board = isAboutBoard ? ruleset?.examples[0].request.board : { models };
  const game = isOfGame && (await server.game({ ruleset: ruleset.id, board }));
  const [example] = Object.values(requestBody?.content['application/json'].examples ?? {});
  const [, needs] = Object.entries(NEEDS).find(([end]) => path.endsWith(`/${end}`)) ?? [];
  const usual = { id: game.id, secret: KEY, body: example?.value };
  const { id, secret, body } = { ...usual, ...(await needs?.({ server, ruleset, game, requestBody })) };
  const query = Object.fromEntries(new URLSearchParams(/Try `[^?]*\?([^`]*)`/.exec(description)?.[1]));
  if (method === 'POST' && body === undefined) expect(requestBody.required, `the body of ${path}`).toBe(false);
  return { params: { path: { id }, query }, body, headers: bearer(secret) };
}

function expectHeadersDocumented(response, described) {
  const sent = [...response.headers.keys()].filter((name) => !NOT_OURS.test(name));
  expect(Object.keys(described.headers).map((name) => name.toLowerCase())).toEqual(expect.arrayContaining(sent));
}

export function generatedClient(server) {
  const client = () => createClient({ baseUrl: server.origin });

  it('calls every route, for each form that the document lists, and meets no header that it leaves out', async () => {
    for (const operation of operationsIn(openapi)) {
      const { path, method, responses } = operation;
      const [status, success] = Object.entries(responses)[0];
      for (const accept of Object.keys(success.content)) {
        const parseAs = accept.endsWith('json') ? 'json' : accept === 'text/event-stream' ? 'stream' : 'text';
        const { headers, ...request } = await requestFor(server, operation);
        const options = { ...request, parseAs, headers: { ...headers, accept } };
        const { data, error, response } = await client()[method](path, options);
        const type = response.headers.get('content-type');
        expect([path, response.status, type.split(';')[0], error]).toEqual([path, Number(status), accept, undefined]);
        expectHeadersDocumented(response, success);
        if (parseAs === 'stream') await data.cancel();
        else expectDocumented(method, new URL(response.url).pathname, { status: response.status, type, body: data });
      }
    }
  });

  it('finds the form and the headers of a refusal in the document', async () => {
    const { responses } = openapi.paths['/v1/games'].get;
    for (const accept of ['application/problem+json', 'text/plain']) {
      const { response } = await client().GET('/v1/games', { headers: { accept } });
      expect([response.status, response.headers.get('content-type').split(';')[0]]).toEqual([401, accept]);
      expect(responses['4XX'].content).toHaveProperty([accept]);
      expectHeadersDocumented(response, responses['4XX']);
    }
  });
}
