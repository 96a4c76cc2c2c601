import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, it } from 'vitest';
import { GAME_LIMITS } from '../../../src/games/limits.ts';
import { faultsAgainst } from '../../support/api.ts';
import { ATTACK, bearer, bodyOf, KEY, refusalOf } from '../../support/games.ts';
import { until } from '../../support/umpire.ts';
import { openStream } from '../../support/wire.ts';

const idsOf = ({ events }) => events.map(({ id }) => id);

export function stream(server) {
  const watch = (game, query = '', headers = {}) =>
    openStream(`${server.origin}${game.path}/stream?token=${game.created.tokens.spectator}${query}`, headers);
  const openStreams = async () =>
    Number(/^umpire_open_streams (\d+)/m.exec((await server.call('GET', '/metrics')).body)[1]);

  it('sends each event once and in order, past ones and those that race in', async () => {
    const game = await server.game();
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    const writing = Promise.all(
      Array.from({ length: 70 }, () => bodyOf(game.red.post('notes', { text: 'One\n\nid: 9' }))),
    );
    const watching = await watch(game, '&lang=ru');
    await writing;
    await until(() => watching.events.length >= 72);
    watching.close();
    expect(idsOf(watching)).toEqual(Array.from({ length: 72 }, (_, at) => at + 1));
    expect(watching.events.map(({ event }) => event)).toEqual((await game.read('/events?lang=ru')).items);
    expect(faultsAgainst('DarkAgeEvent', watching.events[1].event)).toEqual([]);
    expect(Object.fromEntries(watching.headers)).toMatchObject({
      'content-type': expect.stringContaining('text/event-stream'),
      'access-control-allow-origin': '*',
    });
  });

  it('resumes after Last-Event-ID, and keeps an idle stream alive', async () => {
    const game = await server.game();
    for (const text of ['Two', 'Three']) await bodyOf(game.red.post('notes', { text }));
    const watching = await watch(game, '&after=0', { 'last-event-id': '2' });
    await until(() => watching.comments.includes(': keep-alive'));
    watching.close();
    expect(idsOf(watching)).toEqual([3]);
    expect(await refusalOf(game.red.get('/stream', { 'last-event-id': '9' }))).toBe(
      '422 invalid-request /last-event-id',
    );
  });

  it("closes a replaced token's streams, and no others", async () => {
    const game = await server.game();
    const [replaced, kept] = [await watch(game), await openStream(`${server.origin}${game.path}/stream`, bearer(KEY))];
    await until(() => replaced.events.length === 1);
    await bodyOf(game.judge.post('tokens', { role: 'spectator' }));
    await bodyOf(game.red.post('notes', { text: 'Private' }));
    await replaced.ended;
    await until(() => kept.events.length === 2);
    kept.close();
    expect(idsOf(replaced)).toEqual([1]);
  });

  it('drops a reader that takes nothing in', async () => {
    const game = await server.game();
    const patch = Array.from({ length: 240 }, () => ({
      op: 'add',
      path: '/meta',
      value: { filler: 'x'.repeat(4000) },
    }));
    await until(async () => (await openStreams()) === 0);
    const socket = connect(new URL(server.origin).port, '127.0.0.1').on('error', () => {});
    socket.write(`GET ${game.path}/stream HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${KEY}\r\n\r\n`);
    await once(socket, 'readable');
    expect(await openStreams()).toBe(1);
    // More than the system's own buffers hold.
    for (let sent = 0; sent < 12; sent++) await bodyOf(game.judge.post('corrections', { reason: 'Bulk', patch }));
    await until(async () => (await openStreams()) === 0);
    socket.destroy();
  });

  it('limits the streams of one credential, and frees those that close', async () => {
    const game = await server.game();
    const open = await Promise.all(
      Array.from({ length: GAME_LIMITS.streamsOfCredential }, () => watch(game, '&after=1')),
    );
    const { status, headers } = await game.spectator.get('/stream');
    expect([status, headers['retry-after']]).toEqual([429, '5']);
    const players = await openStream(`${server.origin}${game.path}/stream`, bearer(game.created.tokens.sides.red));
    expect(players.status).toBe(200);
    for (const each of [...open, players]) each.close();
    await until(async () => (await openStreams()) === 0);
  });
}
