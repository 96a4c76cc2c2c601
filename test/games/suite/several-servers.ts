import { rmSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ATTACK, bearer, bodyOf, KEY, refusalOf } from '../../support/games.ts';
import { runFromManual } from '../../support/manual-commands.ts';
import { postgresBinaries } from '../../support/postgres.ts';
import { newFolder, until } from '../../support/umpire.ts';
import { openStream } from '../../support/wire.ts';
import { openServer } from '../server.ts';
import { expectRaceToQueue } from './retries.ts';

export function severalServers(server) {
  async function another(options = {}, location = server.location) {
    const other = await openServer(location, options);
    onTestFinished(other.close);
    return other;
  }
  const seatAt = ({ call }, { path }, secret) => ({
    post: (rest, body, headers = {}) => call('POST', `${path}/${rest}`, body, { ...bearer(secret), ...headers }),
  });

  it('agree on one schema and one secret when four start at once on an empty database', async () => {
    await server.postgres.query('CREATE DATABASE racing');
    const location = { url: server.location.url.replace(/postgres$/, 'racing') };
    const servers = await Promise.all([1, 2, 3, 4].map(() => another({}, location)));
    expect(new Set(servers.map(({ database }) => database.keyring.publicKey)).size).toBe(1);
    expect(servers.flatMap(({ log }) => log).join('')).not.toContain('does not open');
  });

  it('queue 20 racing writes across servers, and make one event of a retry that races', async () => {
    const [other, game] = [await another(), await server.game()];
    const seats = [game.red, seatAt(other, game, game.created.tokens.sides.red)];
    await expectRaceToQueue(game, (at) => seats[at % 2]);
    const [first, second] = await Promise.all(
      seats.map((seat) => bodyOf(seat.post('actions', { action: ATTACK }, { 'idempotency-key': 'k' }))),
    );
    expect([second, (await game.read()).seq]).toEqual([first, 22]);
  });

  it('never refuse a write for a board that another has since changed', async () => {
    const [other, game] = [await another(), await server.game()];
    await bodyOf(game.judge.post('result', { draw: true, reason: 'Early' }));
    await bodyOf(seatAt(other, game, KEY).post('corrections', { reason: 'Play on', revertTo: 1 }));
    expect((await bodyOf(game.judge.post('actions', { action: ATTACK }, { 'if-match': '"3"' }))).seq).toBe(4);
  });

  it("wake each other's streams by NOTIFY, and close those of a replaced token", async () => {
    const [other, game] = [await another(), await server.game()];
    let wakings = 0;
    other.database.changes.watch(game.id, () => wakings++);
    const stream = await openStream(`${other.origin}${game.path}/stream?token=${game.created.tokens.spectator}`);
    await bodyOf(game.red.post('notes', { text: 'Over here' }));
    await until(() => stream.events.length === 2 && wakings > 0);
    await bodyOf(game.judge.post('tokens', { role: 'spectator' }));
    await stream.ended;
    expect(stream.events.map(({ id }) => id)).toEqual([1, 2]);
  });

  it('end old tokens when the secret changes, and still verify old exports', async () => {
    const game = await server.game();
    const file = await game.read('/export');
    const rotated = await another({ secret: 'a new secret after a leak' });
    const { items } = await bodyOf(rotated.call('GET', '/v1/signing-keys'), 200);
    expect(items).toMatchObject([{ retired: false }, { publicKey: file.publicKey, retired: true }]);
    expect((await bodyOf(rotated.call('POST', '/v1/verify', file), 200)).valid).toBe(true);
    expect(await refusalOf(seatAt(rotated, game, game.created.tokens.judge).post('notes', { text: 'Hi' }))).toBe(
      '401 unauthorized',
    );
    const { token } = await bodyOf(seatAt(rotated, game, KEY).post('tokens', { role: 'judge' }));
    await bodyOf(seatAt(rotated, game, token).post('notes', { text: 'Hi' }));
  });

  it('carry on from a backup made as the manual says', async () => {
    const [game, cwd] = [await server.game(), newFolder()];
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    await server.postgres.query('CREATE DATABASE restored');
    const url = server.location.url.replace(/postgres$/, 'restored');
    const env = {
      PATH: postgresBinaries + delimiter + process.env.PATH,
      DATABASE_URL: server.location.url,
      EMPTY_DATABASE_URL: url,
    };
    await runFromManual('operations.md', 'pg_dump', { cwd, env });
    const restored = await another({}, { url });
    await bodyOf(seatAt(restored, game, game.created.tokens.sides.red).post('actions', { action: ATTACK }));
    await expect(restored.sql('DELETE FROM events')).rejects.toThrow('append-only');
  });

  it('say what to set when they have no key', async () => {
    const { status, body } = await (await another({ apiKeys: [] })).call('GET', '/v1/games', undefined, bearer(KEY));
    expect([status, body.detail]).toEqual([401, expect.stringContaining('UMPIRE_API_KEYS')]);
  });

  it('give rulings while the database is down, answer 503 for games, and recover by themselves', async () => {
    const game = await server.game();
    const stream = await openStream(`${server.origin}${game.path}/stream`, bearer(KEY));
    await server.postgres.stop();
    const starting = another();
    const down = [
      await game.red.post('actions', { action: ATTACK }),
      await game.red.get(),
      await server.call('GET', '/readyz'),
    ];
    expect(down.map(({ status, headers }) => [status, headers['retry-after']])).toEqual(Array(3).fill([503, '1']));
    await bodyOf(server.call('POST', '/v1/dark-age/resolve', { board: game.created.board, action: ATTACK }), 200);
    expect((await server.call('GET', '/metrics')).body).toContain('umpire_database_up 0');

    await server.postgres.start();
    await bodyOf((await starting).call('GET', '/readyz'), 200);
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    await until(() => stream.events.length === 2);
    stream.close();
  });
}
