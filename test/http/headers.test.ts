import { expect, it } from 'vitest';
import { buildApp } from '../../src/http/app.ts';
import { callApp, get } from '../support/api.ts';

const ASK = '/v1/dark-age/ask/attack?as=8&df=4';

it.each([
  [ASK, 'application/json; charset=utf-8', 'application/json'],
  [ASK, 'text/plain;q=0.2, application/json;profile="a;q=0,text/plain";Q=0.9', 'application/json'],
  [ASK, 'application/json;charset=utf-8;q=0.1, text/plain;format=flowed', 'text/plain'],
  ['/v1/rulesets', 'text/plain; charset=utf-8', 'text/plain'],
  ['/v1/nowhere', 'text/plain; charset=utf-8', 'text/plain'],
  ['/', 'text/html; charset=utf-8', 'text/html'],
])('%s with Accept: %s is answered in %s', async (url, accept, type) => {
  expect((await get(url, { accept })).type).toContain(type);
});

it('an OPTIONS that is no preflight is a problem like any other', async () => {
  const app = await buildApp();
  const options = (headers) => callApp(app, 'OPTIONS', '/v1/dark-age/resolve', undefined, headers);
  const origin = 'https://club.example';
  for (const headers of [{}, { origin }]) {
    const { type, body } = await options(headers);
    expect(type).toContain('application/problem+json');
    expect(body).toMatchObject({ status: 400, code: 'bad-request' });
  }
  expect((await options({ origin, 'access-control-request-method': 'POST' })).status).toBe(204);
});
