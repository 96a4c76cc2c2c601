import { buildApp } from '../../src/http/app.ts';
import { holdingTo } from './documented.ts';

const app = await buildApp();
await app.ready();

export const openapi = app.swagger();

export const { expectDocumented, faultsAgainst } = holdingTo(openapi);

/** Calls an app in process, and holds the reply to the OpenAPI document. A string or buffer is sent as it is. */
export async function callApp(target, method, url, body, headers = {}) {
  const payload = typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const response = await target.inject({ method, url, payload, headers });
  const type = String(response.headers['content-type']);
  const reply = {
    status: response.statusCode,
    headers: response.headers,
    type,
    body: type.includes('json') ? response.json() : response.body,
  };
  expectDocumented(method, url, reply);
  return reply;
}

export const get = (url, headers) => callApp(app, 'GET', url, undefined, headers);
export const post = (url, body, headers) => callApp(app, 'POST', url, body, headers);
