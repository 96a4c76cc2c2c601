/** What stands around every route. None of it needs a database. */
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { buildApp } from '../../src/http/app.ts';
import { STATUS_OF } from '../../src/http/problems.ts';
import { callApp, faultsAgainst, get, post } from '../support/api.ts';
import { bearer, KEY } from '../support/games.ts';

async function appWith(options) {
  const app = await buildApp(options);
  onTestFinished(() => app.close());
  return app;
}

it('answers 503 with Retry-After for all that needs a database, while there is none', async () => {
  const replies = [
    await get('/readyz'),
    await get('/v1/games'),
    await get('/v1/signing-keys'),
    await post('/v1/dark-age/games', {}),
  ];
  expect(replies.map(({ status, body, headers }) => [status, body.code, headers['retry-after']])).toEqual(
    Array(4).fill([503, 'unavailable', '1']),
  );
  expect((await get('/healthz')).status).toBe(200);
});

it("gives each request an id, and keeps a caller's own if it is plain", async () => {
  const idFor = async (headers) => (await get('/healthz', headers)).headers['x-request-id'];
  expect(await idFor()).not.toBe(await idFor());
  expect(await idFor({ 'x-request-id': 'proxy-17' })).toBe('proxy-17');
  expect(await idFor({ 'x-request-id': '"<b>' })).toMatch(/^[\w-]+$/);
});

it('counts requests by route, and never by what a caller typed', async () => {
  const app = await appWith({});
  for (const url of ['/v1/rulesets', '/v1/rulesets', '/typed-by-me']) await callApp(app, 'GET', url);
  const { body } = await callApp(app, 'GET', '/metrics');
  expect(body).toContain(
    'umpire_http_request_duration_seconds_count{method="GET",route="/v1/rulesets",status="200"} 2',
  );
  expect(body).not.toContain('typed-by-me');
});

it('lists every error code in the manual, under its status', () => {
  const page = readFileSync(new URL('../../docs/errors.md', import.meta.url), 'utf8');
  const listed = [...page.matchAll(/^\| (\d{3}) \| `([\w-]+)` \|/gm)].map(([, status, code]) => [code, Number(status)]);
  expect(Object.fromEntries(listed)).toEqual(STATUS_OF);
});

describe('the rate limit', () => {
  async function statusesOf(app, ...allHeaders) {
    const statuses = [];
    for (const headers of allHeaders)
      statuses.push((await callApp(app, 'GET', '/v1/rulesets', undefined, headers)).status);
    return statuses;
  }
  const from = (address) => ({ 'x-forwarded-for': address });

  it('counts a valid credential by itself and all else by address, and says when to come back', async () => {
    const app = await appWith({ rateLimit: 2, apiKeys: [{ name: 'club', secret: KEY }] });
    expect(await statusesOf(app, {}, bearer('guess'), bearer('another'), from('192.0.2.1'))).toEqual([
      200, 200, 429, 429,
    ]);
    expect(await statusesOf(app, bearer(KEY), bearer(KEY), bearer(KEY))).toEqual([200, 200, 429]);
    const { body, headers } = await callApp(app, 'GET', '/nowhere');
    expect([body.code, headers['access-control-allow-origin']]).toEqual(['rate-limited', '*']);
    expect(headers['retry-after']).toMatch(/^[1-9]\d?$/);
    expect((await callApp(app, 'GET', '/healthz')).status).toBe(200);
  });

  it.each(['/healthz?format=text', '/healthz/', '/metrics?module=umpire'])(
    'never refuses the probe %s',
    async (url) => {
      const app = await appWith({ rateLimit: 1 });
      expect(await statusesOf(app, {}, {})).toEqual([200, 429]);
      expect((await callApp(app, 'GET', url)).status).toBe(200);
    },
  );

  it('takes the address from a trusted proxy, and not from its client', async () => {
    const app = await appWith({ rateLimit: 1, trustProxy: ['loopback'] });
    expect(await statusesOf(app, from('192.0.2.1'), from('192.0.2.2'), from('192.0.2.9, 192.0.2.1'))).toEqual([
      200, 200, 429,
    ]);
  });
});

it.each([
  ['headers that never end', 'GET /healthz HTTP/1.1\r\nHost: x\r\n', 408],
  ['a body that never ends', 'POST /v1/dark-age/resolve HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{', 408],
  ['what is not HTTP', 'GET /a b HTTP/1.1\r\n\r\n', 400],
])('answers %s with a problem, and hangs up', async (_what, bytes, status) => {
  const app = await appWith({ clientTimeout: 1 });
  await app.listen({ host: '127.0.0.1', port: 0 });
  const socket = connect(app.server.address().port, '127.0.0.1');
  socket.write(bytes);
  const problem = JSON.parse((await text(socket)).split('\r\n\r\n')[1]);
  expect([problem.status, faultsAgainst('Problem', problem)]).toEqual([status, []]);
});
