/** PostgreSQL as other people set it up. Each either works, or is refused at the start with the reason. */
import { delimiter } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { Database } from '../../src/store/database.ts';
import { openServer } from '../games/server.ts';
import { bodyOf } from '../support/games.ts';
import { runFromManual } from '../support/manual-commands.ts';
import { describeOnPgbouncer, describeOnPostgres } from '../support/needs-postgres.ts';
import { postgresBinaries, startPostgres } from '../support/postgres.ts';
import { runUmpire } from '../support/umpire.ts';
import { firstWordOf } from './opening.ts';
import { startPgbouncer } from './pgbouncer.ts';

describeOnPostgres('a PostgreSQL', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
    await postgres.query('CREATE ROLE clerk LOGIN');
  });
  afterAll(() => postgres.remove());

  async function newDatabase(name, options = '') {
    await postgres.query(`CREATE DATABASE ${name} ${options}`);
    const urlOf = (role) => `postgresql://${role}@127.0.0.1:${postgres.port}/${name}`;
    return { owner: urlOf('postgres'), clerk: urlOf('clerk'), query: (sql) => postgres.query(sql, [], name) };
  }

  async function expectToKeepGames(url) {
    expect(await firstWordOf({ url })).toBe('the database is ready');
    const server = await openServer({ url });
    onTestFinished(server.close);
    const game = await server.game({ ref: 'Кубок 🎲' });
    await bodyOf(game.red.post('rolls', { die: 6, label: 'Бросок 🎲' }, { 'idempotency-key': 'k' }));
    await bodyOf(game.judge.post('tokens', { role: 'spectator' }));
    expect((await game.read('/rolls')).items).toMatchObject([{ label: 'Бросок 🎲' }]);
    expect((await game.read('/export')).game.ref).toBe('Кубок 🎲');
  }

  it("keeps games in a role's own schema, beside another program's migrations", async () => {
    const { clerk, query } = await newDatabase('own_schema');
    await query('CREATE SCHEMA AUTHORIZATION clerk; CREATE TABLE _prisma_migrations (); CREATE TABLE games ()');
    await expectToKeepGames(clerk);
    expect(await query('SELECT FROM clerk.games')).toHaveLength(1);
  });

  it('tells a role with data rights what it lacks, and keeps its games once it has what the manual grants', async () => {
    const { owner, clerk, query } = await newDatabase('data_rights');
    expect(await firstWordOf({ url: clerk })).toContain('Start Umpire once as the owner');
    await firstWordOf({ url: owner });
    await query('GRANT ALL ON ALL TABLES IN SCHEMA public TO clerk; CREATE SCHEMA AUTHORIZATION clerk');
    expect(await firstWordOf({ url: clerk })).toContain('needs USAGE on public.games_number_seq');
    await query('REVOKE ALL ON ALL TABLES IN SCHEMA public FROM clerk');
    const env = { PATH: postgresBinaries + delimiter + process.env.PATH, OWNER_DATABASE_URL: owner };
    await runFromManual('operations.md', 'psql', { env });
    await expectToKeepGames(clerk);
    expect(await query('SELECT FROM public.games')).toHaveLength(1);
  });

  it('in LATIN1 stops the server with one line, and is left untouched', async () => {
    const { owner, query } = await newDatabase('latin', 'ENCODING LATIN1 TEMPLATE template0');
    const { child, ended } = runUmpire(['serve'], { PORT: '0', DATABASE_URL: owner, UMPIRE_LOG_LEVEL: 'error' });
    onTestFinished(() => child.kill());
    expect(await ended).toMatchObject({ status: 2, stderr: expect.stringMatching(/^umpire: .*LATIN1.*UTF8.*\n$/) });
    expect(await query("SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  });

  it('in SQL_ASCII keeps any text', async () => {
    await expectToKeepGames((await newDatabase('bytes', 'ENCODING SQL_ASCII TEMPLATE template0')).owner);
  });

  describeOnPgbouncer('behind PgBouncer', () => {
    async function pooler(setting = '') {
      const pgbouncer = await startPgbouncer(postgres.port, setting);
      onTestFinished(pgbouncer.close);
      return pgbouncer;
    }

    it('keeps games in session mode', async () => {
      await expectToKeepGames((await pooler()).urlOf('session'));
    });

    it.each(['default_pool_size = 20', 'default_pool_size = 1', 'server_round_robin = 1'])(
      'is refused in transaction mode, with %s',
      async (setting) => {
        const url = (await pooler(setting)).urlOf('transaction');
        const database = new Database();
        onTestFinished(() => database.close());
        await expect(database.open({ url }, { info() {}, warn() {} })).rejects.toThrow(
          /transaction mode.*session mode/,
        );
      },
    );
  });
});
