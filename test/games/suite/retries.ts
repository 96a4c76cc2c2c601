import { expect, it } from 'vitest';
import { ATTACK, bearer, bodyOf, KEY, NO_MODELS, refusalOf } from '../../support/games.ts';
import { OTHER_KEY } from '../server.ts';

const ROLL = { die: 20, count: 3, label: 'Race' };
const once = (key) => ({ 'idempotency-key': key });
const times = (count, send) => Promise.all(Array.from({ length: count }, (_, at) => send(at)));

/** Twenty writes at once, each through the seat that `seatFor` gives. */
export async function expectRaceToQueue(game, seatFor) {
  const written = await times(20, (at) => bodyOf(seatFor(at).post('rolls', { ...ROLL, label: `Race ${at}` })));
  const { items } = await game.read('/events?after=1');
  expect(items).toEqual(written.toSorted((a, b) => a.seq - b.seq));
  expect(items.map(({ seq }) => seq)).toEqual(Array.from({ length: 20 }, (_, at) => at + 2));
  expect(items.slice(1).map(({ prev }) => prev)).toEqual(items.slice(0, -1).map(({ hash }) => hash));
  expect((await game.read('/rolls')).items.map(({ index }) => index)).toEqual([...Array(60).keys()]);
}

export function retries(server) {
  it('leaves no gap and loses no event among 20 racing writes', async () => {
    const game = await server.game();
    await expectRaceToQueue(game, (at) => (at % 2 ? game.red : game.blue));
  });

  it('judges each racing action on the board that the one before left', async () => {
    const game = await server.game();
    const replies = await times(20, () => game.red.post('actions', { action: ATTACK }));
    const left = replies.filter(({ status }) => status === 201).map(({ body }) => body.ruling.board.models[0].state.ap);
    expect(left.sort()).toEqual([0, 1, 2]);
    expect(replies.filter(({ body }) => body.code === 'illegal')).toHaveLength(17);
  });

  it('lets one of many writes with the same If-Match through', async () => {
    const game = await server.game();
    const replies = await times(10, () => game.red.post('rolls', ROLL, { 'if-match': '"1"' }));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, ...Array(9).fill(412)]);
    for (const tag of ['2', 'W/"3"', '"1", "4"', '*']) await bodyOf(game.red.post('rolls', ROLL, { 'if-match': tag }));
    expect((await game.red.get()).headers.etag).toBe('"6"');
  });

  it('gives a retry the first reply and never rolls again, however far the game has gone', async () => {
    const game = await server.game();
    const attack = (key) => game.red.post('actions', { action: ATTACK }, { ...once(key), 'if-match': '"1"' });
    const first = await attack('shot-1');
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    await bodyOf(game.red.post('result', { concede: true }));
    const before = await game.read('/rolls');
    const retry = await attack('"shot-1"');
    expect([retry.status, retry.headers.etag]).toEqual([201, '"2"']);
    expect(JSON.stringify(retry.body)).toBe(JSON.stringify(first.body));
    expect([await game.read('/rolls'), (await game.read()).seq]).toEqual([before, 4]);
  });

  it('makes one event of retries that race', async () => {
    const game = await server.game();
    const replies = await times(10, () => bodyOf(game.red.post('rolls', ROLL, once('same'))));
    expect(replies).toEqual(Array(10).fill(replies[0]));
    expect((await game.read()).seq).toBe(2);
  });

  it('scopes a key to its credential, game and route, and refuses it with another body', async () => {
    const [game, other] = [await server.game(), await server.game()];
    await bodyOf(game.key.post('rolls', ROLL, once('k')));
    expect(await refusalOf(game.key.post('rolls', { ...ROLL, die: 6 }, once('k')))).toBe('422 idempotency-mismatch');
    expect((await bodyOf(game.red.post('rolls', ROLL, once('k')))).seq).toBe(3);
    expect((await bodyOf(game.key.post('notes', { text: 'Hi' }, once('k')))).seq).toBe(4);
    expect((await bodyOf(other.key.post('rolls', { ...ROLL, die: 6 }, once('k')))).seq).toBe(2);
  });

  it('does not use up a key on a refusal', async () => {
    const game = await server.game();
    expect(await refusalOf(game.judge.post('seal', {}, once('k')))).toBe('409 wrong-status');
    await bodyOf(game.red.post('result', { concede: true }));
    await bodyOf(game.judge.post('seal', {}, once('k')));
  });

  it('creates one game, with one set of tokens, for retries that race', async () => {
    const create = (key, ref = 'once') =>
      server.call('POST', '/v1/dark-age/games', { board: NO_MODELS, ref }, { ...bearer(key), ...once('table-1') });
    const games = await times(6, () => bodyOf(create(KEY)));
    expect(games).toEqual(Array(6).fill(games[0]));
    expect((await bodyOf(server.call('GET', '/v1/games?ref=once', undefined, bearer(KEY)), 200)).items).toHaveLength(1);
    expect(await refusalOf(create(KEY, 'twice'))).toBe('422 idempotency-mismatch');
    expect((await bodyOf(create(OTHER_KEY))).id).not.toBe(games[0].id);
  });

  it('issues one working token for retries that race', async () => {
    const game = await server.game();
    const tokens = await times(6, () => bodyOf(game.key.post('tokens', { role: 'judge', label: 'Head' }, once('t'))));
    expect(tokens).toEqual(Array(6).fill(tokens[0]));
    expect((await game.seat(tokens[0].token).get()).status).toBe(200);
  });
}
