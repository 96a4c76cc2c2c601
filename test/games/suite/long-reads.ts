import { expect, it } from 'vitest';
import { GAME_LIMITS } from '../../../src/games/limits.ts';
import { bearer, bodyOf, KEY } from '../../support/games.ts';
import { keyOf } from '../server.ts';

const { pageBytes } = GAME_LIMITS;

/** The number of items on each page of a list, and the items. */
async function walk(read) {
  const [sizes, items] = [[], []];
  for (let cursor = ''; cursor !== undefined; ) {
    const page = await read(`limit=1000&cursor=${cursor}`);
    sizes.push(page.items.length);
    items.push(...page.items);
    cursor = page.next;
  }
  return { sizes, items };
}

export function longReads(server) {
  /** Makes stored JSON as large as a share of a page, with spaces. */
  const padded = (column, share) => `${column} || repeat(' ', ${Math.floor(share * pageBytes)})`;

  it('a page of events ends at its bound in bytes, and yet holds an event that is larger', async () => {
    const game = await server.game();
    await bodyOf(game.red.post('notes', { text: 'Small' }));
    for (const [index, share] of [0.4, 0.4, 0.4, 1.1, 0].entries()) {
      const json = padded(`replace(json, '"seq":2', '"seq":${index + 3}')`, share);
      await server.sql(
        `INSERT INTO events SELECT game_id, ${index + 3}, type, ${json} FROM events WHERE game_id = '${game.id}' AND seq = 2`,
      );
    }
    const { sizes, items } = await walk((query) => game.read(`/events?${query}`));
    expect(sizes).toEqual([4, 1, 1, 1]);
    expect(items.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  it('pages of games and of webhooks end at that bound too', async () => {
    const key = keyOf('school');
    const ids = [];
    for (let made = 0; made < 3; made++) ids.push((await server.game({ key, ref: 'bulky' })).id);
    const among = `IN ('${ids.join("', '")}')`;
    await server.sql(`UPDATE games SET overview = ${padded('overview', 0.4)} WHERE id ${among}`);
    await server.sql(`UPDATE deliveries SET body = ${padded('body', 0.4)}, due_at = NULL WHERE game_id ${among}`);
    const list = (path) => (query) => bodyOf(server.call('GET', `${path}${query}`, undefined, bearer(key)), 200);

    const games = await walk(list('/v1/games?ref=bulky&'));
    expect([games.sizes, games.items.map(({ id }) => id)]).toEqual([[2, 1], ids]);
    const webhooks = await walk(list('/v1/webhook-deliveries?'));
    expect(webhooks.sizes.slice(1)).toEqual([1]);
    expect(webhooks.items.slice(-3).map(({ message }) => message.data.id)).toEqual(ids);
    await server.sql(`DELETE FROM deliveries WHERE game_id ${among}`);
  });

  it('an export and a CSV of many batches are sent in pieces, and are whole', async () => {
    const game = await server.game({ meta: { '[': ['é', '😀'] } });
    const roll = { die: 6, count: GAME_LIMITS.diceInRoll, label: '😀'.repeat(GAME_LIMITS.labelLength) };
    for (let rolled = 0; rolled < 11; rolled++) await bodyOf(game.red.post('rolls', roll));
    const [file, csv] = [await game.red.get('/export'), await game.red.get('/rolls?format=csv&cursor=49')];
    for (const { headers } of [file, csv]) expect(headers).not.toHaveProperty('content-length');

    expect(Object.keys(file.body)).toEqual(['format', 'at', 'game', 'events', 'publicKey', 'signature']);
    expect(file.body.events).toHaveLength(12);
    expect(await bodyOf(server.call('POST', '/v1/verify', file.body), 200)).toMatchObject({ valid: true });
    const firstColumn = csv.body
      .trimEnd()
      .split('\r\n')
      .map((line) => line.split(',')[0]);
    expect(firstColumn).toEqual(['index', ...Array.from({ length: 1050 }, (_, at) => String(at + 50))]);
  });

  it('an export is read no faster than its client takes it, and is cut off when the database fails', async ({
    onTestFinished,
  }) => {
    const game = await server.game();
    const last = 400;
    await server.sql(
      `INSERT INTO events SELECT game_id, n, type, ${padded('json', 0.05)} FROM events, generate_series(2, ${last}) n WHERE game_id = '${game.id}'`,
    );
    await server.sql(`UPDATE games SET state = replace(state, '"seq":1,', '"seq":${last},') WHERE id = '${game.id}'`);
    const response = await fetch(`${server.origin}${game.path}/export`, { headers: bearer(KEY) });
    expect(response.status).toBe(200);
    // The file is larger than the system's buffers, so its end cannot have been read yet.
    await server.sql('ALTER TABLE events RENAME TO away');
    onTestFinished(() => server.sql('ALTER TABLE away RENAME TO events'));
    await expect(response.arrayBuffer()).rejects.toThrow('terminated');
    const { type, headers } = await game.red.get('/export');
    expect([type, headers['content-disposition']]).toEqual([expect.stringContaining('problem+json'), undefined]);
  });
}
