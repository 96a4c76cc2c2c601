import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, expect, it } from 'vitest';
import { buildApp } from '../../src/http/app.ts';
import { get } from '../support/api.ts';

const app = await buildApp();
const { port } = new URL(await app.listen({ host: '127.0.0.1', port: 0 }));
afterAll(() => app.close());

/** As curl sends it: the URL's own bytes, not percent-encoded. */
async function sendAsTyped(requestLine, accept = '*/*') {
  const socket = connect(Number(port), '127.0.0.1');
  socket.write(`${requestLine} HTTP/1.1\r\nHost: localhost\r\nAccept: ${accept}\r\nConnection: close\r\n\r\n`);
  const [head, ...body] = (await text(socket)).split('\r\n\r\n');
  return { status: Number(head.split(' ')[1]), body: body.join('\r\n\r\n') };
}

it.each([
  '/v1/dark-age/ask/attack?as=8&df=4&pw=5х2&ar=14&distance=25см',
  '/v1/dark-age/rules?q=укрытие&lang=ru',
  '/v1/dark-age/ask/attack?as=8&df=4&дистанция=3',
])('%s, sent as it is typed, gets the answer of its encoded form', async (url) => {
  const { status, body } = await get(encodeURI(url), { accept: 'text/plain' });
  expect(await sendAsTyped(`GET ${url}`, 'text/plain')).toEqual({ status, body });
});

it.each(['GET /v1/dark-age/rules?q=лёгкое укрытие', 'POST /v1/dark-age/resolve?lang=ру'])(
  '%s is refused with the way to mend it',
  async (requestLine) => {
    expect(await sendAsTyped(requestLine)).toEqual({ status: 400, body: expect.stringContaining('Percent-encode') });
  },
);
