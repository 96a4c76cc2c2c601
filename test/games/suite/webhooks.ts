import { expect, it, onTestFinished } from 'vitest';
import { startWebhookSender } from '../../../src/store/webhooks/sender.ts';
import { bearer, bodyOf } from '../../support/games.ts';
import { until } from '../../support/umpire.ts';
import { startReceiver, WEBHOOK_SECRET } from '../../support/wire.ts';
import { keyOf } from '../server.ts';

export function webhooks(server) {
  /** Delivers one key's webhooks for the length of a test. */
  async function receive(owner, respond = undefined, senders = 1) {
    const receiver = await startReceiver(respond);
    const receivers = [{ owner, url: receiver.url, secret: WEBHOOK_SECRET }];
    const stops = Array.from({ length: senders }, () => startWebhookSender(server.database, receivers, () => {}));
    onTestFinished(async () => {
      await Promise.all(stops.map((stop) => stop()));
      receiver.close();
    });
    return receiver.received;
  }
  const deliveries = async (owner, query = '') =>
    (await bodyOf(server.call('GET', `/v1/webhook-deliveries?${query}`, undefined, bearer(keyOf(owner))), 200)).items;

  it('announces the five moments of a game, signed, and once each though three senders race', async () => {
    const game = await server.game({ key: keyOf('shop'), ref: 'shop/1' });
    await server.game({ ref: 'not-announced' });
    await bodyOf(game.red.post('notes', { text: 'Just a note' }));
    await bodyOf(game.red.post('notes', { kind: 'judge-call', text: 'Help' }));
    await bodyOf(game.judge.post('corrections', { reason: 'Slip', revertTo: 1 }));
    await bodyOf(game.red.post('result', { concede: true }));
    await bodyOf(game.judge.post('seal'));
    await bodyOf(game.judge.post('result', { void: true, reason: 'Appeal' }));

    const received = await receive('shop', undefined, 3);
    await until(async () => (await deliveries('shop', 'status=delivered')).length === 6);
    expect(received.toSorted((a, b) => a.data.seq - b.data.seq)).toMatchObject([
      { type: 'game.created', data: { id: game.id, ref: 'shop/1', seq: 1 } },
      { type: 'game.judge-called', data: { text: 'Help', by: { side: 'red' } } },
      { type: 'game.corrected', data: { text: 'Slip' } },
      { type: 'game.finished', data: { status: 'finished', result: { winner: 'blue' } } },
      { type: 'game.sealed', data: { seed: await server.seedOf(game) } },
      { type: 'game.finished', data: { status: 'sealed', result: { void: true } } },
    ]);
    expect(received.filter(({ data }) => data.seed)).toHaveLength(2);
    expect(await deliveries('club')).toEqual([]);
  });

  it('follows no redirect, lists the failure, and tries again under the same id', async () => {
    let isMended = false;
    const received = await receive('shop', (_, response) =>
      response.writeHead(isMended ? 204 : 307, { location: '/elsewhere' }).end(),
    );
    const game = await server.game({ key: keyOf('shop') });
    const [failed] = await until(
      async () => (await deliveries('shop', 'status=failed')).length > 0 && deliveries('shop', 'status=failed'),
    );
    expect(failed).toMatchObject({ lastError: 'HTTP 307', message: { type: 'game.created', data: { id: game.id } } });
    expect(Math.abs(Date.parse(failed.nextAttemptAt) - Date.now())).toBeLessThan(10 * 60_000);
    isMended = true;
    await until(async () => (await deliveries('shop', 'status=failed')).length === 0);
    expect(received.length).toBeGreaterThan(1);
    expect(new Set(received.map(({ id, path }) => `${id} ${path}`))).toEqual(new Set([`${failed.id} /hook`]));
  });

  it('gives up in the end, and keeps the message', async () => {
    const game = await server.game({ key: keyOf('shop') });
    await server.sql(`UPDATE deliveries SET attempts = 14 WHERE game_id = '${game.id}'`);
    await receive('shop', (_, response) => response.writeHead(500).end());
    const abandoned = await until(async () => (await deliveries('shop', 'status=failed'))[0]);
    expect(abandoned).toMatchObject({ attempts: 15, message: { data: { id: game.id } } });
    expect(abandoned).not.toHaveProperty('nextAttemptAt');
  });

  it('lets a receiver that never answers hold up neither its games nor another receiver', async () => {
    const [hung, healthy] = [await receive('school', () => {}), await receive('shop')];
    const game = await server.game({ key: keyOf('school') });
    await until(() => hung.length > 0);
    await bodyOf(game.red.post('result', { concede: true }));
    await server.game({ key: keyOf('shop') });
    await until(() => healthy.length > 0);
    expect(await deliveries('school')).toMatchObject([{ status: 'queued', attempts: 1 }, { status: 'queued' }]);
  });
}
