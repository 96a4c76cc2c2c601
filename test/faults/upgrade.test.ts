/** A game that the first release left in mid-play goes on under this one, with all that is new. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { firstState, stateAfter } from '../../src/games/state.ts';
import { migrate, migrationNames } from '../../src/store/connect/migrate.ts';
import { fixture } from '../games/fixture.ts';
import { openServer } from '../games/server.ts';
import { ATTACK, bearer, bodyOf, KEY } from '../support/games.ts';
import { describeOnPostgres } from '../support/needs-postgres.ts';
import { startPostgres } from '../support/postgres.ts';
import { newFolder } from '../support/umpire.ts';

/** By then a call for a judge is open, and red has shot. */
const LAST = 8;
const { rows, tokens } = fixture('database.json');
const { game, events } = fixture('export.json');

/** The fixture's rows as they were after that event, with only the state that the release kept. */
function rowsInMidPlay() {
  const { seq, hash, dice, nonces, board } = events.slice(1, LAST).reduce(stateAfter, firstState(events[0]));
  const then = {
    seq,
    status: 'active',
    state: JSON.stringify({ seq, hash, dice, nonces }),
    board: JSON.stringify(board),
  };
  const asThen = (table, all) =>
    table === 'games' ? all.map((row) => ({ ...row, ...then })) : all.filter((row) => !(row.seq > LAST));
  return Object.entries(rows).map(([table, all]) => [table, asThen(table, all)]);
}

async function fill(session) {
  await migrate(session, migrationNames().slice(0, 1));
  for (const [table, content] of rowsInMidPlay()) {
    const insert = `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1::text::json)`;
    await session.query(insert, [JSON.stringify(content)]);
  }
}

async function playOn(location) {
  const server = await openServer(location);
  onTestFinished(server.close);
  const path = `/v1/dark-age/games/${game.id}`;
  const post = (secret, rest, body) => bodyOf(server.call('POST', `${path}/${rest}`, body, bearer(secret)));
  const get = (url) => bodyOf(server.call('GET', url, undefined, bearer(KEY)), 200);

  expect((await get('/v1/games?openCalls=true')).items).toMatchObject([
    { seq: LAST, waitingFor: ['red'], openCalls: 1 },
  ]);
  await post(KEY, 'notes', { kind: 'ruling', text: 'Play on' });
  await post(KEY, 'clock', { sideSeconds: 600 });
  await post(tokens.sides.red, 'actions', { action: ATTACK });
  const { seq: to } = await post(tokens.sides.red, 'takebacks', { revertTo: 3 });
  await post(tokens.sides.blue, 'answers', { to, accept: true });
  await post(KEY, 'result', { scoreNow: true });
  await post(KEY, 'seal', {});

  const file = await get(`${path}/export`);
  expect(file.events.slice(0, LAST)).toEqual(events.slice(0, LAST));
  const { checks } = await bodyOf(server.call('POST', '/v1/verify', file), 200);
  expect(checks.filter(({ status }) => status !== 'passed')).toEqual([]);
}

it('on the embedded database, an old game opens, goes on and verifies', async () => {
  const folder = newFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const old = await PGlite.create(join(folder, 'database'));
  await fill(old).finally(() => old.close());
  await playOn({ folder });
});

describeOnPostgres('on PostgreSQL', () => {
  it('an old game opens, goes on and verifies', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    const client = new pg.Client(postgres.url);
    await client.connect();
    const query = (...call) => client.query(...call);
    await fill({ query, exec: query }).finally(() => client.end());
    await playOn({ url: postgres.url });
  });
});
