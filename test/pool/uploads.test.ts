import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import Fastify from 'fastify';
import { expect, it } from 'vitest';
import { sendProblem } from '../../src/http/problems.ts';
import { Uploads } from '../../src/http/uploads.ts';
import { until } from '../support/umpire.ts';

const ROOM = 300_000;

/** Echoes each upload once `handle` is done with it. */
function serverWithRoom(handle = async () => {}) {
  const app = Fastify({ bodyLimit: ROOM }).setErrorHandler(sendProblem);
  new Uploads(ROOM).serve(app);
  app.post('/', async ({ body }) => handle().then(() => Buffer.concat(body)));
  return async function begin(text) {
    const payload = new PassThrough();
    const headers = { 'content-type': 'text/plain', 'transfer-encoding': 'chunked' };
    const replied = app.inject({ method: 'POST', url: '/', payload, headers }).then((reply) => reply);
    payload.write(text);
    await until(() => payload.readableLength + payload.writableLength === 0);
    await setImmediate();
    return {
      end(rest = '') {
        payload.end(rest);
        return replied.then((reply) => (reply.statusCode === 200 ? reply.body : reply.json().code));
      },
    };
  };
}

const [A, B] = ['abcdefg'.repeat(25_000), 'hijklmn'.repeat(25_000)];

it('gives a body back whole, and its room with it', async () => {
  const begin = serverWithRoom();
  for (const text of [A, B, A]) expect(await (await begin(text)).end('xyz')).toBe(`${text}xyz`);
});

it('takes the room of an upload that has stalled for one that has not', async () => {
  const begin = serverWithRoom();
  const stalled = await begin(A);
  expect(await (await begin(B)).end()).toBe(B);
  expect(await stalled.end()).toBe('busy');
});

it('never takes the room of a file that has arrived', async () => {
  let release;
  const begin = serverWithRoom(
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
  expect(await (await serverWithRoom()(A)).end(B)).toBe('too-large');
});
