/** A PostgreSQL that is up and does not answer. What is committed is always read through a connection of the test's own. */
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { openServer } from '../games/server.ts';
import { BOARDS, bearer, bodyOf, KEY, newGame, refusalOf } from '../support/games.ts';
import { describeOnPostgres } from '../support/needs-postgres.ts';
import { startPostgres } from '../support/postgres.ts';
import { startUmpire, until } from '../support/umpire.ts';
import { callerOf } from '../support/wire.ts';
import { startBlackHole } from './black-hole.ts';
import { eventually, insisting, ROLL, secondsTaken } from './patience.ts';

const TIMEOUT = 0.5;
const SESSIONS = "SELECT FROM pg_stat_activity WHERE application_name = 'umpire'";

describeOnPostgres('a stalled PostgreSQL', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.remove());

  const sessions = async (condition = 'true') => (await postgres.query(`${SESSIONS} AND ${condition}`)).length;
  const committed = async ({ id }) =>
    (await postgres.query('SELECT json FROM events WHERE game_id = $1 ORDER BY seq', [id])).map(
      ({ json }) => JSON.parse(json).hash,
    );

  async function serverWithGame(url = postgres.url, timeout = TIMEOUT) {
    const server = await openServer({ url }, { timeout });
    onTestFinished(server.close);
    const game = await newGame(insisting(server.call));
    const once = (path, body, headers = {}) => server.call('POST', path, body, { ...bearer(KEY), ...headers });
    const create = (headers = {}) => once('/v1/dark-age/games', { board: BOARDS['dark-age'] }, headers);
    return { ...server, game, create, post: (rest, body, headers = {}) => once(`${game.path}/${rest}`, body, headers) };
  }

  async function hold(lock, database = undefined) {
    const client = await postgres.connect(database);
    onTestFinished(() => client.end());
    await client.query(`BEGIN; ${lock}`);
    return () => client.query('ROLLBACK');
  }

  async function expectWritesToLast(game) {
    const events = await Promise.all([1, 2, 3].map(() => bodyOf(game.red.post('rolls', ROLL))));
    expect(await committed(game)).toEqual(expect.arrayContaining(events.map(({ hash }) => hash)));
  }

  it('commits the rolls of one game after a lock has stalled the creation of another', async () => {
    const { game, create } = await serverWithGame();
    const release = await hold('LOCK tokens IN SHARE MODE');
    expect(await bodyOf(create(), 503)).toMatchObject({
      code: 'unavailable',
      detail: expect.stringContaining('too slow'),
    });
    await release();
    await expectWritesToLast(game);
  });

  it('gives up by itself on a lock on any table, and has committed whatever was answered 201', async () => {
    const { game, create, post } = await serverWithGame();
    const refusedBy = [];
    for (const { tablename } of await postgres.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")) {
      const release = await hold(`LOCK ${tablename}`);
      const key = { 'idempotency-key': tablename };
      const replies = await Promise.all([
        create(key),
        post('rolls', ROLL, key),
        post('tokens', { role: 'spectator', label: tablename }, key),
      ]);
      await eventually(() => sessions("state <> 'idle'")).toBe(0);
      await release();

      expect(replies.filter(({ status }) => status !== 201 && status !== 503)).toEqual([]);
      const [created, rolled, issued] = replies.map(({ status, body }) => status === 201 && body);
      if (created) expect(await committed(created)).toHaveLength(1);
      if (rolled) expect(await committed(game)).toContain(rolled.hash);
      if (issued) expect(await postgres.query('SELECT FROM tokens WHERE label = $1', [tablename])).toHaveLength(1);
      if (!rolled) refusedBy.push(tablename);
      await expectWritesToLast(game);
    }
    expect(refusedBy).toEqual(expect.arrayContaining(['games', 'events', 'rolls', 'tokens']));
  });

  it('is asked for no more than 11 connections, however many requests a lock turns away', async () => {
    const { create } = await serverWithGame();
    await hold('LOCK games');
    const waiting = [];
    let isOver = false;
    const watch = until(async () => waiting.push(await sessions("state <> 'idle'")) && isOver);
    for (const _wave of [1, 2, 3]) await Promise.all(Array.from({ length: 15 }, () => create()));
    isOver = true;
    await watch;
    expect(Math.max(...waiting)).toBeGreaterThan(0);
    expect(Math.max(...waiting)).toBeLessThanOrEqual(10);
    await eventually(sessions).toBeLessThanOrEqual(11);
  });

  it('never gets a write on a connection that was handed back inside a transaction', async () => {
    const { game, sql } = await serverWithGame(postgres.url, 5);
    await sql('BEGIN');
    await expectWritesToLast(game);
  });

  it('when frozen, has every queued write refused in one timeout, and health checks answered sooner', async () => {
    const { game, post, call } = await serverWithGame(postgres.url, 2);
    const thaw = await postgres.freeze();
    onTestFinished(thaw);
    const answered = [];
    const noting = async (name, replying) => {
      const reply = await replying;
      answered.push(name);
      return reply;
    };
    const writes = Array.from({ length: 20 }, () => noting('write', post('rolls', ROLL)));
    const checks = Promise.all(['/readyz', '/metrics'].map((path) => noting('check', call('GET', path))));
    expect(await secondsTaken(() => Promise.all(writes))).toBeLessThan(2 * 2);
    expect(await Promise.all(writes.map(refusalOf))).toEqual(Array(20).fill('503 unavailable'));
    expect(answered.lastIndexOf('check')).toBe(1);
    expect(await checks).toMatchObject([{ status: 503 }, { body: expect.stringContaining('umpire_database_up 0') }]);
    thaw();
    await expectWritesToLast(game);
  });

  it('behind a black hole, stores a retried write once, and ends the sessions that were cut off', async () => {
    const hole = await startBlackHole(postgres.port);
    onTestFinished(hole.close);
    const { game, create, post, database } = await serverWithGame(hole.url);

    const key = { 'idempotency-key': 'unanswered' };
    hole.swallowAfter('Its reply is lost');
    const note = { text: 'Its reply is lost' };
    expect(await refusalOf(post('notes', note, key))).toBe('503 unavailable');
    const { hash } = await bodyOf(game.key.post('notes', note, key));
    expect((await committed(game)).slice(1)).toEqual([hash]);

    hole.swallowAfter('BEGIN');
    expect(await refusalOf(create())).toBe('503 unavailable');
    await expectWritesToLast(game);

    const ports = hole.swallowAll();
    await expectWritesToLast(game);
    await eventually(() => sessions(`client_port IN (${ports})`)).toBe(0);
    let wakings = 0;
    database.changes.watch('elsewhere', () => wakings++);
    await eventually(() => postgres.query("NOTIFY umpire_games, 'elsewhere'").then(() => wakings)).toBeGreaterThan(1);
  });

  async function serverOn(DATABASE_URL, settings = {}) {
    const server = await startUmpire({ DATABASE_URL, UMPIRE_API_KEYS: `club=${KEY}`, ...settings });
    onTestFinished(() => server.stop('SIGKILL'));
    return server;
  }

  async function expectToStopInTime(server) {
    // A second more than the promise, for a busy machine.
    expect(await secondsTaken(server.stop)).toBeLessThan(7 + 1);
    expect(await server.stop()).toMatchObject({ status: 0, stderr: expect.stringMatching(/"stopped"}\n$/) });
  }

  it('when frozen, does not keep a server from stopping, however long its timeout', async () => {
    const server = await serverOn(postgres.url, { UMPIRE_DATABASE_TIMEOUT: '600' });
    await server.ready();
    const call = callerOf(server.origin);
    const game = await newGame(call);
    onTestFinished(await postgres.freeze());
    const writes = Promise.allSettled([newGame(call), ...[1, 2, 3].map(() => bodyOf(game.red.post('rolls', ROLL)))]);
    await bodyOf(call('GET', '/readyz'), 503);
    await expectToStopInTime(server);
    expect((await writes).map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
  });

  it('with a migration blocked, does not keep a server from stopping, and lets another say why it waits', async () => {
    await postgres.query('CREATE DATABASE blocked');
    const url = postgres.url.replace(/postgres$/, 'blocked');
    const release = await hold('SELECT pg_advisory_xact_lock(72707369)', 'blocked');
    const server = await serverOn(url, { UMPIRE_DATABASE_TIMEOUT: '600' });
    await until(() => sessions("wait_event = 'advisory'"));
    await expectToStopInTime(server);

    const log = [];
    const opening = openServer({ url }, { timeout: TIMEOUT, logger: { stream: { write: (line) => log.push(line) } } });
    await eventually(() => log.join()).toContain('lock timeout');
    await release();
    const other = await opening;
    onTestFinished(other.close);
    await newGame(insisting(other.call));
  });
});
