/** Calls over a real connection. Replies are held to the OpenAPI document, as those in process are. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expect } from 'vitest';
import { expectDocumented, faultsAgainst } from './api.ts';

export const callerOf =
  (origin) =>
  async (method, url, body = undefined, headers = {}) => {
    const response = await fetch(origin + url, { method, headers, body: JSON.stringify(body) });
    const type = response.headers.get('content-type');
    const content = type.includes('json') ? await response.json() : await response.text();
    const reply = { status: response.status, headers: Object.fromEntries(response.headers), type, body: content };
    expectDocumented(method, url, reply);
    return reply;
  };

/** Opens an event stream. `events` and `comments` fill as it goes, and `ended` settles when it does, for any reason. */
export async function openStream(url, headers = {}) {
  const closing = new AbortController();
  const response = await fetch(url, { headers, signal: closing.signal });
  const [events, comments] = [[], []];
  const read = async () => {
    let rest = '';
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      const messages = (rest + chunk).split('\n\n');
      rest = messages.pop();
      for (const message of messages) {
        const [, id, data] = /^id: (\d+)\ndata: ([^\n]*)$/.exec(message) ?? [];
        if (id) events.push({ id: Number(id), event: JSON.parse(data) });
        else comments.push(message);
      }
    }
  };
  const ended = read().catch(() => {});
  return { status: response.status, headers: response.headers, events, comments, ended, close: () => closing.abort() };
}

export const WEBHOOK_SECRET = `whsec_${Buffer.from('the secret of the test receiver').toString('base64')}`;

/** A webhook receiver. `respond` may take over a reply; `received` holds every attempt whose signature is good. */
export async function startReceiver(respond = (_attempt, response) => response.end()) {
  const received = [];
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const message = new Webhook(WEBHOOK_SECRET).verify(body, request.headers);
    expect(faultsAgainst('Announcement', message)).toEqual([]);
    const attempt = { id: request.headers['webhook-id'], path: request.url, ...message };
    received.push(attempt);
    respond(attempt, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/hook`,
    received,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
