import { expect, it } from 'vitest';
import { rulesets } from '../../../src/rulesets/index.ts';
import { openapi } from '../../support/api.ts';
import { ATTACK, BOARDS, bearer, bodyOf, KEY, NO_MODELS, refusalOf, WOUND } from '../../support/games.ts';
import { openStream } from '../../support/wire.ts';
import { OTHER_KEY } from '../server.ts';

const JUDGES = ['judge', 'key'];
const PLAYERS = ['red', 'blue', ...JUDGES];
const ALL = [...PLAYERS, 'spectator'];

const QUESTIONS = {
  'legal-actions': { actor: 'bob' },
  check: { action: WOUND },
  odds: { action: WOUND },
  measure: { from: 'ann', to: 'bob' },
  path: { actor: 'ann', to: { x: 10, y: 11 } },
  diagram: {},
};

/** For each route under a game: who is let in, with a body and what must come first. */
const ROUTES = {
  'GET ': { allowed: ALL },
  'GET /role': { allowed: ALL },
  'GET /events': { allowed: ALL },
  'GET /rolls': { allowed: ALL },
  'GET /rolls/stats': { allowed: ALL },
  'GET /export': { allowed: ALL },
  'GET /stream': { allowed: ALL },
  'POST /actions': { allowed: ['red', ...JUDGES], body: { action: ATTACK } },
  'POST /answers': {
    allowed: ['blue', ...JUDGES],
    body: { to: 2, accept: true },
    first: ['actions', { action: WOUND }],
  },
  'POST /rolls': { allowed: PLAYERS, body: { die: 6, label: 'Test' } },
  'POST /nonces': { allowed: ['red', 'blue'], body: { nonce: 'n' } },
  'POST /notes': { allowed: PLAYERS, body: { text: 'Hello' } },
  'POST /corrections': { allowed: JUDGES, body: { reason: 'Test', revertTo: 1 } },
  'POST /result': { allowed: PLAYERS, body: { draw: true, reason: 'Time' } },
  'POST /seal': { allowed: JUDGES, body: {}, first: ['result', { concede: true }] },
  'POST /tokens': { allowed: JUDGES, body: { role: 'spectator', label: 'Screen' } },
  'POST /clock': { allowed: JUDGES, body: { sideSeconds: 60, paused: true } },
  'POST /takebacks': { allowed: ['red', 'blue'], body: { revertTo: 1 } },
  'POST /withdrawals': { allowed: ['red'], body: { of: 2 }, first: ['actions', { action: WOUND }] },
  'POST /forces': {
    allowed: ['red', ...JUDGES],
    body: (ruleset) => ({ side: 'red', models: [{ ...BOARDS[ruleset].models[0], cost: 50 }] }),
    terms: { board: NO_MODELS, limit: 100 },
  },
  'GET /legal-actions': { allowed: ALL },
  'GET /diagram': { allowed: ALL },
  ...Object.fromEntries(
    Object.entries(QUESTIONS).map(([path, body]) => [`POST /${path}`, { allowed: ALL, body, status: 200 }]),
  ),
};
const KEY_ROUTES = [
  'GET /v1/games',
  'GET /v1/stream',
  'GET /v1/webhook-deliveries',
  ...rulesets.map(({ id }) => `POST /v1/${id}/games`),
];

export function access(server) {
  async function statusOf(method, url, body, headers) {
    if (!url.includes('/stream')) return (await server.call(method, url, body, headers)).status;
    const stream = await openStream(server.origin + url, headers);
    stream.close();
    return stream.status;
  }

  it('has a row here for every route that takes a credential', () => {
    const guarded = Object.entries(openapi.paths).flatMap(([path, operations]) =>
      Object.keys(operations).flatMap((verb) => (operations[verb].security ? `${verb.toUpperCase()} ${path}` : [])),
    );
    const underGames = rulesets.flatMap(({ id }) =>
      Object.keys(ROUTES).map((route) => route.replace(' ', ` /v1/${id}/games/{id}`)),
    );
    expect(guarded.sort()).toEqual([...KEY_ROUTES, ...underGames].sort());
  });

  // The guards are the same for every ruleset, so these take turns.
  const cases = Object.keys(ROUTES).map((route, at) => [rulesets[at % rulesets.length].id, route]);
  it.each(cases)('%s: %s lets in only whom it should', async (ruleset, route) => {
    const [method, rest] = route.split(' ');
    const { allowed, first, terms, status = method === 'GET' ? 200 : 201, ...row } = ROUTES[route];
    const body = typeof row.body === 'function' ? row.body(ruleset) : row.body;
    const prepare = async () => {
      const game = await server.game({ ruleset, ...terms });
      if (first) await bodyOf(game.red.post(...first));
      return game;
    };
    const elsewhere = await server.game({ ruleset });
    const [seen, expected] = [{}, { nobody: 401, guesser: 401, forger: 401, otherKey: 404, otherGame: 404 }];
    for (const who of ALL) expected[who] = !allowed.includes(who) ? 403 : status;

    let game = await prepare();
    for (const who of Object.keys(expected)) {
      const { sides, judge, spectator } = game.created.tokens;
      const forger = judge.replace(/.$/, (last) => (last === '0' ? '1' : '0'));
      const strangers = { guesser: 'guess', forger, otherKey: OTHER_KEY, otherGame: elsewhere.created.tokens.judge };
      const secret = { ...sides, judge, spectator, key: KEY, ...strangers }[who];
      seen[who] = await statusOf(method, game.path + rest, body, secret && bearer(secret));
      if (seen[who] === 201) game = await prepare();
    }
    expect(seen).toEqual(expected);
  });

  it.each(KEY_ROUTES)('%s takes only a key', async (route) => {
    const [method, url] = route.split(' ');
    const { judge } = (await server.game()).created.tokens;
    const body = method === 'POST' ? { board: NO_MODELS } : undefined;
    const statuses = await Promise.all(
      [{}, bearer('guess'), bearer(judge), bearer(KEY)].map((headers) => statusOf(method, url, body, headers)),
    );
    expect(statuses).toEqual([401, 401, 403, body ? 201 : 200]);
  });

  it('tells each credential its role, and a side its side', async () => {
    const game = await server.game();
    const { token } = await bodyOf(game.judge.post('tokens', { role: 'side', side: 'blue', label: 'Phone' }));
    const seats = [game.red, game.seat(token), game.judge, game.key, game.spectator];
    expect(await Promise.all(seats.map((seat) => bodyOf(seat.get('/role'), 200)))).toEqual([
      { role: 'side', side: 'red' },
      { role: 'side', side: 'blue', label: 'Phone' },
      { role: 'judge' },
      { role: 'judge' },
      { role: 'spectator' },
    ]);
    expect(await bodyOf(game.seat(token).get('/role?format=text'), 200)).toBe('You play blue (Phone).\n');
    expect(await bodyOf(game.key.get('/role?format=text&lang=ru'), 200)).toBe('Вы судья.\n');
  });

  it('finds no game under another ruleset, or under an id that cannot be one', async () => {
    const { id } = await server.game();
    for (const path of [`anima-tactics/games/${id}`, 'dark-age/games/%00', `dark-age/games/${crypto.randomUUID()}`]) {
      expect(await refusalOf(server.call('GET', `/v1/${path}`, undefined, bearer(KEY)))).toBe('404 not-found');
    }
  });

  it("takes a token in the URL only for a stream, and only a spectator's", async () => {
    const {
      path,
      created: { tokens },
    } = await server.game();
    const urls = [`/stream?token=${tokens.spectator}`, `/stream?token=${tokens.judge}`, `?token=${tokens.spectator}`];
    expect(await Promise.all(urls.map((url) => statusOf('GET', path + url)))).toEqual([200, 403, 401]);
  });

  it('replaces only the token with the same role, side and label', async () => {
    const game = await server.game();
    const phone = await bodyOf(game.judge.post('tokens', { role: 'side', side: 'red', label: 'Phone' }));
    expect((await game.red.get()).status).toBe(200);
    const fresh = await bodyOf(game.key.post('tokens', { role: 'side', side: 'red' }));
    expect(await refusalOf(game.red.get())).toBe('401 unauthorized');
    expect((await game.seat(fresh.token).get()).status).toBe(200);
    const { by } = await bodyOf(game.seat(phone.token).post('notes', { text: 'Still here' }));
    expect(by).toEqual({ role: 'side', side: 'red', label: 'Phone' });
    expect(await refusalOf(game.key.post('tokens', { role: 'side' }))).toBe('422 invalid-request /side');
    expect(await refusalOf(game.key.post('tokens', { role: 'side', side: 'rad' }))).toBe('422 unknown-id /side');
  });

  it('remembers no more of a writer than its token and role still allow', async () => {
    const game = await server.game();
    await bodyOf(game.red.post('notes', { text: 'Remember me' }));
    expect(await refusalOf(game.red.post('corrections', { reason: 'Mine', revertTo: 1 }))).toBe('403 forbidden');
    const elsewhere = `/v1/anima-tactics/games/${game.id}/notes`;
    expect(await refusalOf(server.call('POST', elsewhere, { text: 'Hi' }, bearer(game.created.tokens.sides.red)))).toBe(
      '404 not-found',
    );
    await bodyOf(game.key.post('tokens', { role: 'side', side: 'red' }));
    for (const body of [{ text: 'Still here' }, { txet: 1 }, '{'])
      expect(await refusalOf(game.red.post('notes', body))).toBe('401 unauthorized');
    expect((await game.read()).seq).toBe(2);
  });

  it('shows the seed nowhere before the seal, and a token nowhere after its issue', async () => {
    const game = await server.game({ key: KEY });
    const { sides, judge, spectator } = game.created.tokens;
    const replies = [];
    for (const [route, { body }] of Object.entries(ROUTES)) {
      const [method, rest] = route.split(' ');
      if (rest === '/stream' || rest === '/seal') continue;
      for (const who of ['red', 'judge'])
        replies.push(await (method === 'GET' ? game[who].get(rest) : game[who].post(rest.slice(1), body)));
    }
    for (const rest of ['', '?format=text', '/events', '/export', `/nowhere?token=${judge}`, `?token=${judge}`]) {
      replies.push(await game.judge.get(rest));
    }
    replies.push(
      await server.call('GET', '/v1/games?limit=1000', undefined, bearer(KEY)),
      await server.call('GET', '/metrics'),
    );
    const stream = await openStream(`${server.origin}${game.path}/stream?token=${spectator}`);
    stream.close();

    const seed = await server.seedOf(game);
    const shown = JSON.stringify(replies) + server.log.join('');
    expect(shown).toContain(game.id);
    for (const secret of [seed, KEY, judge, spectator, sides.red, sides.blue])
      expect(shown.includes(secret)).toBe(false);
    await bodyOf(game.judge.post('seal'));
    expect((await game.read()).seed).toBe(seed);
  });
}
