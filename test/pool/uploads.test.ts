import { once } from 'node:events';
import { request } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import Fastify from 'fastify';
import { expect, it, onTestFinished } from 'vitest';
import { openHub } from '../../src/http/hub/hub.ts';
import { sendProblem } from '../../src/http/problems.ts';
import { takeUploads } from '../../src/http/uploads.ts';
import { until } from '../support/umpire.ts';

const ROOM = 300_000;

/** Echoes each upload once `handle` is done with it. Gives the means to begin one, with no length announced. */
async function serverWithRoom(handle = async () => {}) {
  const app = Fastify({ bodyLimit: ROOM, forceCloseConnections: true }).setErrorHandler(sendProblem);
  takeUploads(app, { name: 'test', bytes: ROOM }, openHub().calls);
  app.post('/', ({ body }) => handle().then(() => Buffer.concat(body)));
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => app.close());
  return async function begin(text) {
    const upload = request(origin, { method: 'POST', agent: false, headers: { 'content-type': 'text/plain' } });
    const replied = once(upload, 'response');
    replied.catch(() => {});
    upload.write(text);
    const [socket] = await once(app.server, 'connection');
    await until(() => socket.bytesRead > text.length);
    return {
      hangUp: () => upload.destroy(),
      async end(rest = '') {
        upload.end(rest);
        const [reply] = await replied;
        return reply.statusCode === 200 ? textOf(reply) : JSON.parse(await textOf(reply)).code;
      },
    };
  };
}

const [A, B] = ['abcdefg'.repeat(25_000), 'hijklmn'.repeat(25_000)];

it('gives a body back whole, and its room with it', async () => {
  const begin = await serverWithRoom();
  for (const text of [A, B, A]) expect(await (await begin(text)).end('xyz')).toBe(`${text}xyz`);
});

it('takes the room of an upload that has stalled for one that has not', async () => {
  const begin = await serverWithRoom();
  const stalled = await begin(A);
  expect(await (await begin(B)).end()).toBe(B);
  expect(await stalled.end()).toBe('busy');
});

it('never takes the room of a file that has arrived', async () => {
  let release;
  const begin = await serverWithRoom(
    () =>
      new Promise((resolve) => {
        release = resolve;
      }),
  );
  const arrived = (await begin(A)).end();
  await until(() => release);
  expect(await (await begin(B)).end()).toBe('busy');
  release();
  expect(await arrived).toBe(A);
});

it('refuses a body past its limit, though it gave no length', async () => {
  const begin = await serverWithRoom();
  expect(await (await begin(A)).end(B)).toBe('too-large');
});

it('frees the room of a file whose client hung up while it was being read', async () => {
  const releases = [];
  const begin = await serverWithRoom(() => new Promise((release) => releases.push(release)));
  const gone = await begin(A);
  const lost = gone.end().catch(({ code }) => code);
  await until(() => releases[0]);
  gone.hangUp();
  expect(await lost).toBe('ECONNRESET');
  releases[0]();
  const next = (await begin(B)).end();
  (await until(() => releases[1]))();
  expect(await next).toBe(B);
});
