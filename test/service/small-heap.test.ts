/** A heap of a quarter of 512 MiB, and games to match, so that the test is quick. Neither fits in it many times over. */
import canonicalize from 'canonicalize';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { isSignedBy } from '../../src/games/keyring.ts';
import { bearer, bodyOf, KEY, newGame, trooper } from '../support/games.ts';
import { describeOnPostgres } from '../support/needs-postgres.ts';
import { startPostgres } from '../support/postgres.ts';
import { startUmpire } from '../support/umpire.ts';
import { callerOf, openStream } from '../support/wire.ts';

describeOnPostgres('a server with a small heap', () => {
  const world = {};
  beforeAll(async () => {
    world.postgres = await startPostgres();
    world.umpire = await startUmpire({
      NODE_OPTIONS: '--max-old-space-size=128',
      DATABASE_URL: world.postgres.url,
      UMPIRE_API_KEYS: `club=${KEY}`,
    });
    await world.umpire.ready();
  });
  afterAll(async () => {
    await world.umpire?.stop();
    await world.postgres?.remove();
  });

  /** A game whose second event is copied until it has `last`. The chain is broken, which no reader checks. */
  async function longGame(route, body, last) {
    const game = await newGame(callerOf(world.umpire.origin));
    await bodyOf(game.judge.post(route, body));
    await world.postgres.query(
      `WITH copies AS (
        INSERT INTO events SELECT game_id, n, type, replace(json, '{"seq":2,', '{"seq":' || n || ',')
        FROM events, generate_series(3, $2::int) n WHERE game_id = $1 AND seq = 2
      ) UPDATE games SET seq = $2, state = replace(state, '"seq":2', '"seq":' || $2) WHERE id = $1`,
      [game.id, last],
    );
    return game;
  }
  const patch = Array(200).fill({ op: 'add', path: '/meta', value: { filler: `я${'x'.repeat(2000)}` } });
  const ofLargeEvents = () => longGame('corrections', { reason: 'Bulk', patch }, 20);

  /** The others take nothing until the first has had all that it wants. */
  async function manyOf(count, game, rest, read) {
    const ask = () => fetch(world.umpire.origin + game.path + rest, { headers: bearer(KEY) });
    const [first, ...others] = await Promise.all(Array.from({ length: count }, ask));
    expect([first, ...others].map(({ status }) => status)).toEqual(Array(count).fill(200));
    return [await read(first), ...(await Promise.all(others.map(read)))];
  }

  it('sends eight exports of a 10,000-event game at once, each whole and signed', async () => {
    const game = await longGame('notes', { text: 'я'.repeat(300) }, 10_000);
    const files = await manyOf(8, game, '/export', (response) => response.arrayBuffer());
    expect(new Set(files.map(({ byteLength }) => byteLength)).size).toBe(1);
    const { signature, ...signed } = JSON.parse(Buffer.from(files[7]).toString());
    expect(signed.events.map(({ seq }) => seq)).toEqual(Array.from({ length: 10_000 }, (_, at) => at + 1));
    expect(isSignedBy(signed.publicKey, canonicalize(signed), signature)).toBe(true);
  });

  it('keeps no board for a stream that is open', async () => {
    const meta = { bulk: Array(1300).fill({}) };
    const models = Array.from({ length: 60 }, (_, at) => ({
      ...trooper(`m${at}`, at % 2 ? 'red' : 'blue'),
      y: undefined,
      meta,
    }));
    const game = await newGame(callerOf(world.umpire.origin), { board: { models } });
    const streams = [];
    while (streams.length < 40)
      streams.push(await openStream(`${world.umpire.origin}${game.path}/stream?after=1`, bearer(KEY)));
    await bodyOf(game.red.post('notes', { text: 'Still here' }));
    for (const stream of streams) stream.close();
    expect(streams.map(({ status }) => status)).toEqual(Array(40).fill(200));
  });

  it('feeds twenty streams of large events, and pages and looks back through them', async () => {
    const game = await ofLargeEvents();
    const reached = await manyOf(20, game, '/stream', async ({ body }) => {
      let seen = Buffer.alloc(0);
      for await (const chunk of body) {
        seen = Buffer.concat([seen.subarray(-10), chunk]);
        if (seen.includes('\nid: 20\n')) return true;
      }
      return false;
    });
    expect(reached).toEqual(Array(20).fill(true));
    const pages = await manyOf(8, game, '/events?limit=1000', async (response) => (await response.json()).next);
    expect(pages).toEqual(Array(8).fill('6'));
    const earlier = await manyOf(4, game, '?atSeq=19', async (response) => (await response.json()).seq);
    expect(earlier).toEqual(Array(4).fill(19));
  });
});
