/** One server of two processes. Each call here has a connection of its own, so the processes take them in turn. */
import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { GAME_LIMITS } from '../../src/games/limits.ts';
import { migrationNames } from '../../src/store/connect/migrate.ts';
import { ATTACK, bearer, bodyOf, KEY, newGame, refusalOf } from '../support/games.ts';
import { BARRAGE } from '../support/heavy.ts';
import { describeOnPostgres } from '../support/needs-postgres.ts';
import { startPostgres } from '../support/postgres.ts';
import { runUmpire, startUmpire, until } from '../support/umpire.ts';
import { callerOf, openStream, startReceiver, WEBHOOK_SECRET } from '../support/wire.ts';
import { eventually } from './patience.ts';

const RATE_LIMIT = 300;
const ALONE = { connection: 'close' };

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describeOnPostgres('a server of several processes', () => {
  let postgres;
  let receiver;
  let settings;
  let server;
  const call = (method, url, body = undefined, headers = {}) =>
    callerOf(server.origin)(method, url, body, { ...ALONE, ...headers });
  const logged = (message) =>
    server.output.stderr
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter(({ msg }) => msg === message);
  const members = () => logged('the database is ready').map(({ pid }) => pid);
  const metric = async (series) => {
    const lines = (await call('GET', '/metrics')).body.split('\n');
    return Number(lines.find((line) => line.startsWith(`${series} `))?.split(' ')[1] ?? 0);
  };
  const fromEach = async (ask) => [await ask(), await ask()];
  const NOTES = 'umpire_events_total{ruleset="dark-age",type="note"}';

  beforeAll(async () => {
    [postgres, receiver] = await Promise.all([startPostgres(), startReceiver()]);
    settings = {
      DATABASE_URL: postgres.url,
      UMPIRE_PROCESSES: '2',
      UMPIRE_WORKERS: '1',
      UMPIRE_RATE_LIMIT: String(RATE_LIMIT),
      UMPIRE_API_KEYS: `club=${KEY},eager=eager,heavy=heavy`,
      UMPIRE_WEBHOOKS: `club=${receiver.url}|${WEBHOOK_SECRET}`,
    };
    server = await startUmpire(settings, undefined, { detached: true });
    await server.ready();
  }, 60_000);

  afterAll(async () => {
    await server.stop('SIGKILL');
    receiver.close();
    await postgres.remove();
  });

  it('greets once, migrates once, and is ready only when every process is', async () => {
    for (const { status } of await fromEach(() => call('GET', '/v1/games', undefined, bearer(KEY))))
      expect(status).toBe(200);
    expect(server.output.stdout.match(/is listening/g)).toHaveLength(1);
    expect(await postgres.query('SELECT FROM _prisma_migrations')).toHaveLength(migrationNames().length);
  });

  it('streams, announces and counts the events of one game, whichever process stored them', async () => {
    const game = await newGame(call);
    const streams = await fromEach(() => openStream(`${server.origin}${game.path}/stream`, bearer(KEY)));
    for (let note = 0; note < 4; note++) await bodyOf(game.red.post('notes', { text: 'Here' }));
    await bodyOf(game.red.post('result', { concede: true }));

    for (const { events } of streams) await eventually(() => events.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6]);
    const writers = logged('request').filter((line) => line.game === game.id);
    expect(new Set(writers.map(({ pid }) => pid))).toEqual(new Set(members()));
    expect(await fromEach(() => metric(NOTES))).toEqual([4, 4]);
    expect([await metric('umpire_open_streams'), await metric('umpire_database_up')]).toEqual([2, 1]);
    expect(await metric('process_start_time_seconds')).toBeCloseTo(Date.now() / 1000, -3);
    await eventually(() => receiver.received.filter(({ type }) => type === 'game.finished').length).toBe(1);
    for (const { close } of streams) close();
  });

  it('times a game out once', async () => {
    const game = await newGame(call, { clock: { sideSeconds: 1 } });
    const stream = await openStream(`${server.origin}${game.path}/stream`, bearer(KEY));
    await until(() => stream.events.length > 1);
    stream.close();
    expect(await refusalOf(game.red.post('actions', { action: ATTACK }))).toBe('409 wrong-status');
    expect((await game.read('/events')).items.map(({ type }) => type)).toEqual(['created', 'timeout']);
    expect(await postgres.query('SELECT downtime FROM heartbeat')).toEqual([{ downtime: 0 }]);
  });

  it('has one rate limit, and no more connections than two that listen and one pool', async () => {
    const list = () => fetch(`${server.origin}/v1/games`, { headers: bearer('eager') });
    const replies = await Promise.all(Array.from({ length: RATE_LIMIT + 20 }, list));
    expect(replies.filter(({ ok }) => ok)).toHaveLength(RATE_LIMIT);
    const sessions = await postgres.query("SELECT FROM pg_stat_activity WHERE application_name = 'umpire'");
    expect(sessions.length).toBeLessThanOrEqual(12);
  });

  it('has one pool of workers, whose refusals come back whole and whose costs count', async () => {
    const rule = (body) => call('POST', '/v1/dark-age/resolve', body, bearer('heavy'));
    const barrage = { ...BARRAGE, dice: { seed: 'one' } };
    const [first, second] = await fromEach(() => bodyOf(rule(barrage), 200));
    expect(second).toEqual(first);
    expect(await refusalOf(rule({ ...barrage, surplus: 'x'.repeat(100_000) }))).toBe('422 invalid-request /surplus');
    expect(await metric('umpire_pool_threads')).toBe(1);

    const left = RATE_LIMIT - 3 - (await metric('umpire_pool_cost_total{job="rule"}'));
    const ask = () => fetch(`${server.origin}/v1/rulesets`, { headers: bearer('heavy') });
    const replies = await Promise.all(Array.from({ length: left + 1 }, ask));
    expect([left < RATE_LIMIT - 3, replies.filter(({ ok }) => ok).length]).toEqual([true, left]);
  });

  it('verifies an upload in that pool', async () => {
    const file = await (await newGame(call)).read('/export');
    expect((await bodyOf(call('POST', '/v1/verify', file), 200)).valid).toBe(true);
  });

  it('has one cap on streams, and replaces a process that dies without losing its places or its counts', async () => {
    const game = await newGame(call);
    const watch = () =>
      openStream(`${server.origin}${game.path}/stream?after=1`, bearer(game.created.tokens.spectator));
    const streams = await Promise.all(Array.from({ length: GAME_LIMITS.streamsOfCredential }, watch));
    expect((await fromEach(watch)).map(({ status }) => status)).toEqual([429, 429]);

    process.kill(members()[0], 'SIGKILL');
    await until(() => members().length === 3);
    expect(logged('a process ended; starting another')).toMatchObject([{ cause: 'SIGKILL' }]);
    streams.push(await watch());
    expect(streams.at(-1).status).toBe(200);
    expect(await metric(NOTES)).toBe(4);
    for (const { close } of streams) close();
    await until(async () => {
      await bodyOf(game.red.post('notes', { text: 'Still here' }));
      return logged('request').some(({ pid }) => pid === members()[2]);
    });
  });

  it('replaces a process that hangs, and says which', async () => {
    const hung = members().at(-1);
    process.kill(hung, 'SIGSTOP');
    await expect.poll(() => members().length, { timeout: 60_000 }).toBe(4);
    expect(logged('a process does not answer; killing it')).toMatchObject([{ hung }]);
    await until(async () => {
      await call('GET', '/v1/rulesets');
      return logged('request').some(({ pid }) => pid === members()[3]);
    });
  });

  it('says in one line that its port is taken', async () => {
    const { status, stderr } = await runUmpire(['serve'], { ...settings, PORT: new URL(server.origin).port }).ended;
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^umpire: Port \d+ is already in use.*\n$/)]);
  });

  it('on Ctrl-C finishes the writes under way in every process, and exits with all of them', async () => {
    const game = await newGame(call);
    const slow = await fromEach(async () => {
      const headers = { ...bearer(KEY), expect: '100-continue' };
      const write = request(`${server.origin}${game.path}/notes`, { method: 'POST', headers, agent: false });
      await once(write, 'continue');
      return write;
    });
    process.kill(-server.pid, 'SIGINT');
    await until(() => logged('finishing the requests under way').length > 0);
    for (const write of slow) {
      const [response] = await once(write.end('{"text": "Just in time"}'), 'response');
      expect(response.resume().statusCode).toBe(201);
    }
    expect((await server.ended).status).toBe(0);
    expect([logged('stopped').length, members().filter(isAlive)]).toEqual([1, []]);
  });

  it('leaves no process behind, whether its first is asked to stop or killed', async () => {
    const stopBy = async (signal) => {
      const other = await startUmpire(settings);
      onTestFinished(() => other.stop('SIGKILL'));
      // Its output closes only when every process that shares it has ended.
      return (await other.stop(signal)).status;
    };
    expect(await Promise.all(['SIGTERM', 'SIGKILL'].map(stopBy))).toEqual([0, null]);
  });
});
