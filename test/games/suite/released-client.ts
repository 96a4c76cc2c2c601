/** A client that knows only the OpenAPI file of the first release: its routes, its examples and its schemas. */
import { readFileSync } from 'node:fs';
import createClient from 'openapi-fetch';
import { expect, it } from 'vitest';
import { openapi } from '../../support/api.ts';
import { holdingTo } from '../../support/documented.ts';
import { newGame, playToTheEnd } from '../../support/games.ts';
import { operationsIn, requestFor } from './generated-client.ts';

const released = JSON.parse(readFileSync(new URL('../../fixtures/released-openapi.json', import.meta.url), 'utf8'));
const { expectDocumented, faultsAgainst } = holdingTo(released);

/** What a generator makes a name of, or a program a key. */
function namesIn(document) {
  const fieldsOf = ([name, { properties = {} }]) => [name, ...Object.keys(properties).map((key) => `${name}.${key}`)];
  return [
    ...Object.entries(document.components.schemas).flatMap(fieldsOf),
    ...operationsIn(document).flatMap(({ method, path, operationId, parameters = [] }) => [
      `${method} ${path} ${operationId}`,
      ...parameters.map(({ name }) => `${operationId}(${name})`),
    ]),
  ];
}

/** Where the release showed no body, today's serves, and must fit the old schema. */
const withExample = (operation) =>
  operation.requestBody?.required && !operation.requestBody.content['application/json'].examples
    ? { ...operation, requestBody: openapi.paths[operation.path].post.requestBody }
    : operation;

export function releasedClient(server) {
  it('finds every operation, parameter, schema and field under its old name', () => {
    const today = new Set(namesIn(openapi));
    expect(namesIn(released).filter((name) => !today.has(name))).toEqual([]);
  });

  it('calls every operation, and reads each reply by the old schemas', async () => {
    const client = createClient({ baseUrl: server.origin });
    for (const operation of operationsIn(released)) {
      const { path, method, responses, requestBody } = operation;
      const [status, { content }] = Object.entries(responses)[0];
      const [accept] = Object.keys(content);
      const parseAs = accept.endsWith('json') ? 'json' : accept === 'text/event-stream' ? 'stream' : 'text';
      const { headers, ...request } = await requestFor(server, withExample(operation));
      const bodyName = requestBody?.content['application/json'].schema.$ref.split('/').at(-1);
      if (request.body) expect(faultsAgainst(bodyName, request.body), `the body of ${path}`).toEqual([]);
      // openapi-fetch sends no Accept of its own, and `ask` alone then answers in text.
      const { data, error, response } = await client[method](path, {
        ...request,
        parseAs,
        headers: { ...headers, ...(path.includes('/ask') && { accept }) },
      });
      expect([path, response.status, error]).toEqual([path, Number(status), undefined]);
      const reply = { status: response.status, type: response.headers.get('content-type'), body: data };
      if (parseAs === 'stream') await data.cancel();
      else expectDocumented(method, new URL(response.url).pathname, reply);
    }
  });

  it.each(['dark-age', 'anima-tactics'])(
    'plays a game of %s to its end, and reads its record and a refusal',
    async (ruleset) => {
      async function call(method, url, body, headers) {
        const reply = await server.call(method, url, body, headers);
        expectDocumented(method, url, reply);
        return reply;
      }
      const game = await newGame(call, { ruleset });
      await playToTheEnd(game);
      for (const part of ['/events', '/rolls', '/rolls/stats']) await game.read(part);
      expect((await game.red.post('actions', { action: { type: 'start-round' } })).body.code).toBe('wrong-status');
      expect((await call('POST', '/v1/verify', await game.read('/export'))).body.valid).toBe(true);
    },
  );
}
