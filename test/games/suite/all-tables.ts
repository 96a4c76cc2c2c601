import { expect, it } from 'vitest';
import { ATTACK, BOARDS, bearer, bodyOf, KEY, refusalOf } from '../../support/games.ts';
import { until } from '../../support/umpire.ts';
import { openStream } from '../../support/wire.ts';
import { OTHER_KEY } from '../server.ts';

export function allTables(server) {
  const list = async (query) =>
    (await bodyOf(server.call('GET', `/v1/games?${query}`, undefined, bearer(KEY)), 200)).items;
  const watch = (query, headers = {}) =>
    openStream(`${server.origin}/v1/stream?${query}`, { ...bearer(KEY), ...headers });
  const create = (body, key = KEY, headers = {}) =>
    server.call('POST', '/v1/dark-age/games', { board: BOARDS['dark-age'], ...body }, { ...bearer(key), ...headers });

  it('lists how each table stands, and finds those that need a judge or have gone quiet', async () => {
    const [calm, loud] = [await server.game({ ref: 'glance/1' }), await server.game({ ref: 'glance/2' })];
    await server.game({ ref: 'glancing' });
    const call = await bodyOf(loud.blue.post('notes', { kind: 'judge-call', text: 'Judge!' }));
    expect(await list('refPrefix=glance/')).toMatchObject([
      { id: calm.id, sides: [{ id: 'red' }, { id: 'blue' }], round: 1, waitingFor: ['red'], openCalls: 0 },
      { id: loud.id, openCalls: 1, lastEventAt: call.at },
    ]);
    expect(await list('refPrefix=glance/&openCalls=true')).toMatchObject([{ id: loud.id }]);
    expect(await list('refPrefix=glance/&idleSeconds=3600')).toEqual([]);
    await bodyOf(calm.red.post('result', { concede: true }));
    expect(await list('refPrefix=glance/&idleSeconds=0')).toMatchObject([{ id: loud.id }]);
    await bodyOf(loud.judge.post('notes', { kind: 'ruling', text: 'Play on', replyTo: call.seq }));
    expect(await list('refPrefix=glance/&openCalls=true')).toEqual([]);
  });

  it("streams the events of all a key's games, and resumes without a gap while they race in", async () => {
    const first = await watch('refPrefix=feed/&live=true');
    const games = await Promise.all(
      ['dark-age', 'anima-tactics', 'dark-age'].map((ruleset, at) => server.game({ ruleset, ref: `feed/${at}` })),
    );
    await Promise.all([server.game({ ref: 'feed/theirs', key: OTHER_KEY }), server.game({ ref: 'feeding' })]);
    const notes = games.flatMap((game) =>
      Array.from({ length: 15 }, () => bodyOf(game.red.post('notes', { text: 'Hm' }))),
    );
    await until(() => first.events.length >= 3);
    first.close();
    const seen = [...first.events];
    const rest = await Promise.all(
      [1, 2].map(() => watch('refPrefix=feed/&live=true', { 'last-event-id': seen.at(-1).id })),
    );
    await Promise.all(notes);
    await until(() => rest.every(({ events }) => seen.length + events.length >= 48));
    for (const { close } of rest) close();

    expect(rest[0].events.map(({ id }) => id)).toEqual(rest[1].events.map(({ id }) => id));
    const all = [...seen, ...rest[0].events].map(({ event }) => event);
    expect(all).toHaveLength(48);
    for (const game of games) {
      const own = all.filter((event) => event.game.id === game.id).map(({ game: _, ...event }) => event);
      expect(own).toEqual((await game.read('/events')).items);
    }
  });

  it('streams only for a key, and only from an id that it has given', async () => {
    const { created } = await server.game();
    expect(await refusalOf(server.call('GET', '/v1/stream', undefined, bearer(created.tokens.judge)))).toBe(
      '403 forbidden',
    );
    expect(await refusalOf(server.call('GET', '/v1/stream?after=99999999', undefined, bearer(KEY)))).toBe(
      '422 invalid-request /after',
    );
  });

  it('gives a unique ref to one of those who race for it, and to nobody later', async () => {
    const body = { ref: 'final', uniqueRef: true };
    const racing = await Promise.all([1, 2, 3, 4].map(() => refusalOf(create(body))));
    expect(racing.sort()).toEqual(['201 ', '409 ref-taken', '409 ref-taken', '409 ref-taken']);
    expect(await refusalOf(create({ ref: 'final' }))).toBe('409 ref-taken');
    await bodyOf(create(body, OTHER_KEY));
    await bodyOf(create({ ref: 'semi' }));
    expect(await refusalOf(create({ ref: 'semi', uniqueRef: true }))).toBe('409 ref-taken');
    expect(await refusalOf(create({ uniqueRef: true }))).toBe('422 invalid-request /ref');
  });

  it('answers the retry of a unique game with that game', async () => {
    const retry = () => bodyOf(create({ ref: 'retried', uniqueRef: true }, KEY, { 'idempotency-key': 'once' }));
    const replies = await Promise.all([retry(), retry(), retry()]);
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
    expect(await refusalOf(create({ ref: 'retried' }, KEY, { 'idempotency-key': 'another' }))).toBe('409 ref-taken');
  });

  it('marks what a takeback has undone, in events, rolls and the CSV', async () => {
    const game = await server.game();
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    await bodyOf(server.call('POST', `${game.path}/takebacks`, undefined, bearer(game.created.tokens.sides.red)));
    await bodyOf(game.blue.post('answers', { to: 3, accept: true }));
    expect((await game.read('/events')).items.map(({ revertedBy }) => revertedBy)).toEqual([
      undefined,
      4,
      4,
      undefined,
    ]);
    expect((await game.read('/rolls')).items[0].revertedBy).toBe(4);
    expect(await game.read('/rolls?format=csv')).toMatch(/,revertedBy\r\n0,2,.*,4\r\n/);
    expect(await game.read('/events?format=text')).toContain('Undone by event 4');
  });
}
