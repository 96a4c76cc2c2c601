import { once } from 'node:events';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { buildApp } from '../../src/http/app.ts';
import { JOBS } from '../../src/http/pool/jobs.ts';
import { rulingRoutesOf } from '../../src/http/routes/ruling-routes.ts';
import { resolve } from '../../src/index.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { callApp } from '../support/api.ts';
import { bearer } from '../support/games.ts';
import { BARRAGE, EIGHT_BLASTS } from '../support/heavy.ts';
import { jobsOf, poolMetric, untilPoolHas } from './watch.ts';

const CALLERS = ['ann', 'bob', 'cat', 'dan', 'eve'];
const RATE_LIMIT = 100_000;
const app = await buildApp({
  apiKeys: CALLERS.map((name) => ({ name, secret: name })),
  rateLimit: RATE_LIMIT,
  pool: { workers: 1, waiting: 2, waitingOfCaller: 1 },
});
const origin = await app.listen({ host: '127.0.0.1', port: 0 });
afterAll(() => app.close());

const post = (url, body, headers = {}) => callApp(app, 'POST', url, body, headers);
const padded = (body) => JSON.stringify(body).padEnd(100_000);
const LIGHT = rulesets[0].examples[0].request;

/** Sends the heaviest odds over a real connection. */
function sendHeavy(caller) {
  const hangUp = new AbortController();
  const request = {
    method: 'POST',
    body: JSON.stringify(EIGHT_BLASTS),
    headers: bearer(caller),
    signal: hangUp.signal,
  };
  const replied = fetch(`${origin}/v1/dark-age/odds`, request).catch(() => undefined);
  return { replied, hangUp: () => hangUp.abort() };
}

it('starts no thread for light requests', async () => {
  await post('/v1/dark-age/resolve', LIGHT);
  await callApp(app, 'GET', '/v1/dark-age/ask/attack?as=8&df=4&distance=10&cover=light&aim');
  expect(await poolMetric(app, 'threads')).toBe(0);
});

it('gives light rulings while a heavy one is under way', async () => {
  const order = [];
  const heavy = post('/v1/dark-age/odds', EIGHT_BLASTS).then(({ body }) => order.push(body.code));
  await new Promise((later) => setTimeout(later, 5));
  order.push((await post('/v1/dark-age/resolve', LIGHT)).body.status);
  await heavy;
  expect(order).toEqual(['resolved', 'too-complex']);
});

it.each(
  rulesets.flatMap((ruleset) => rulingRoutesOf(ruleset).map((route) => [ruleset.id, route.path, route, ruleset])),
)(
  'answers %s/%s in the pool exactly as it does inline, errors too',
  async (id, path, route, { examples: [{ request }] }) => {
    const good = route.example?.(request) ?? request;
    for (const [query, body] of [
      ['', good],
      ['?format=text&lang=ru', good],
      ['', { ...good, board: { models: Array(2).fill(request.board.models[0]) } }],
    ]) {
      const replyTo = async (sent) => {
        const { status, type, body: content } = await post(`/v1/${id}/${path}${query}`, sent);
        return { status, type, content };
      };
      const before = await jobsOf(app, 'rule');
      expect(await replyTo(padded(body))).toEqual(await replyTo(body));
      expect(await jobsOf(app, 'rule')).toBeGreaterThan(before);
    }
  },
);

it('rules again with the seed that it began with, so that no roll is drawn twice', async () => {
  const inline = vi.spyOn(JOBS.rule, 'run');
  onTestFinished(() => inline.mockRestore());
  const { body } = await post('/v1/dark-age/resolve', BARRAGE);
  const [[{ seed }]] = inline.mock.calls;
  expect(inline.mock.results).toMatchObject([{ type: 'throw' }]);
  expect(body).toEqual(JSON.parse(JSON.stringify(resolve('dark-age', { ...BARRAGE, dice: { seed } }))));
});

it('takes a long batch to the pool with the seed that it began with, and counts its cost', async () => {
  const inline = vi.spyOn(JOBS.rule, 'run');
  onTestFinished(() => inline.mockRestore());
  const cost = () => poolMetric(app, 'cost_total{job="rule"}');
  const before = await cost();
  const requests = Array(200).fill({ route: 'resolve', action: LIGHT.action });
  const { body } = await post('/v1/dark-age/batch', { board: LIGHT.board, requests });
  const [[{ seed }]] = inline.mock.calls;
  expect(inline.mock.results).toMatchObject([{ type: 'throw' }]);
  expect(body.items.map(({ dice }) => dice.seed)).toEqual(requests.map((_, index) => `${seed}-${index}`));
  expect((await cost()) - before).toBeGreaterThan(3);
});

it('answers a heavy quick question in the pool', async () => {
  const { status } = await callApp(app, 'GET', '/v1/dark-age/ask/attack?as=8&df=4&pw=5x3&ar=14&hp=9&attacks=5');
  expect([status, await jobsOf(app, 'ask')]).toEqual([200, 1]);
});

it('lists the faults of a body that has thousands in the pool', async () => {
  const before = await jobsOf(app, 'rule');
  const { body } = await post('/v1/dark-age/validate', { board: { models: Array(400).fill({ weapons: [{}, {}] }) } });
  expect([body.code, await jobsOf(app, 'rule')]).toEqual(['invalid-request', before + 1]);
});

it("says when to come back, with 429 if the caller's own line is full and 503 if the queue is", async () => {
  const sent = [];
  for (const [caller, count, series] of [
    ['ann', 1, 'running'],
    ['ann', 1, 'waiting'],
    ['bob', 2, 'waiting'],
  ]) {
    sent.push(sendHeavy(caller));
    await untilPoolHas(app, count, series);
  }
  const refusals = await Promise.all(
    ['ann', 'cat'].map((name) => post('/v1/dark-age/odds', EIGHT_BLASTS, bearer(name))),
  );
  for (const { hangUp } of sent) hangUp();
  expect(refusals.map(({ status, body, headers }) => [status, body.code, headers['retry-after']])).toEqual([
    [429, 'busy', '2'],
    [503, 'unavailable', '2'],
  ]);
  await untilPoolHas(app, 0, 'running');
});

it('stops the work of callers that hang up, whether it runs or waits', async () => {
  const figures = async () => [await jobsOf(app, 'rule', 'cancelled'), await poolMetric(app, 'cost_total{job="rule"}')];
  const [cancelled, cost] = await figures();
  const running = sendHeavy('dan');
  await untilPoolHas(app, 1, 'running');
  const waiting = sendHeavy('eve');
  await untilPoolHas(app, 1, 'waiting');
  waiting.hangUp();
  running.hangUp();
  await untilPoolHas(app, 0, 'running');
  const [cancelledNow, costNow] = await figures();
  expect(cancelledNow - cancelled).toBe(2);
  // Carried to its end, either would have cost 160.
  expect(costNow - cost).toBeLessThan(160);
});

it('counts a heavy request against the rate limit by its cost, and outlives a worker that dies', async () => {
  const limited = await buildApp({ rateLimit: 100, apiKeys: [{ name: 'ann', secret: 'ann' }] });
  onTestFinished(() => limited.close());
  const statusOf = async (route, body, headers = {}) =>
    (await callApp(limited, 'POST', `/v1/dark-age/${route}`, body, headers)).status;

  const started = once(process, 'worker');
  const doomed = statusOf('odds', EIGHT_BLASTS, bearer('ann'));
  const [worker] = await started;
  await once(worker, 'message');
  await worker.terminate();
  expect(await doomed).toBe(500);

  expect(await statusOf('odds', EIGHT_BLASTS)).toBe(422);
  expect([await statusOf('resolve', LIGHT), await statusOf('resolve', LIGHT, bearer('ann'))]).toEqual([429, 200]);
});
