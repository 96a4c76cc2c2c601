/** psql is the judge: a URL opens here exactly when it opens there. */
import { execFile } from 'node:child_process';
import { chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeOnPostgres } from '../support/needs-postgres.ts';
import { postgresBinaries, startPostgres } from '../support/postgres.ts';
import { startUmpire } from '../support/umpire.ts';
import { firstWordOf } from './opening.ts';

const run = promisify(execFile);
const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const QUERIES = ['', 'ssl=true', 'sslmode=sometimes', ...MODES.map((mode) => `sslmode=${mode}`)];
const RULES = `
  host all postgres 127.0.0.1/32 trust
  hostssl all secure 127.0.0.1/32 trust
  hostnossl all plain 127.0.0.1/32 trust
  hostssl all certified 127.0.0.1/32 cert
  hostssl all guarded 127.0.0.1/32 scram-sha-256`;

describeOnPostgres('a URL with sslmode', () => {
  let postgres;
  const fileOf = (name) => join(postgres.data, name);
  const urlOf = (role, query, host = '127.0.0.1') => `postgresql://${role}@${host}:${postgres.port}/postgres?${query}`;

  async function certify(name, subject) {
    const options = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2'.split(' ');
    const files = ['-keyout', fileOf(`${name}.key`), '-out', fileOf(`${name}.crt`)];
    await run('openssl', [...options, '-subj', `/CN=${subject}`, ...files]);
    chmodSync(fileOf(`${name}.key`), 0o600);
  }

  async function expectToAgreeWithPsql(urls) {
    const verdicts = async (opens) => {
      const outcomes = {};
      for (const url of urls) outcomes[url] = await opens(url);
      return outcomes;
    };
    const psql = await verdicts((url) =>
      run(join(postgresBinaries, 'psql'), ['-Xwc', 'SELECT', url]).then(Boolean, () => false),
    );
    expect(new Set(Object.values(psql))).toEqual(new Set([true, false]));
    expect(await verdicts(async (url) => (await firstWordOf({ url })) === 'the database is ready')).toEqual(psql);
  }

  beforeAll(async () => {
    postgres = await startPostgres();
    for (const role of ['secure', 'plain', 'certified', 'guarded'])
      await postgres.query(`CREATE ROLE ${role} LOGIN SUPERUSER PASSWORD 'word'`);
  });
  afterAll(() => postgres.remove());

  it('opens a server without TLS as psql does', async () => {
    await expectToAgreeWithPsql(QUERIES.map((query) => urlOf('postgres', query)));
  });

  describeOnPostgres('on a server with a certificate of its own making', () => {
    beforeAll(async () => {
      await Promise.all([certify('server', 'localhost'), certify('other', 'localhost'), certify('me', 'certified')]);
      const { uid, gid } = statSync(postgres.data);
      chownSync(fileOf('server.key'), uid, gid);
      writeFileSync(fileOf('pg_hba.conf'), RULES);
      for (const setting of ['ssl = on', "ssl_ca_file = 'me.crt'"]) await postgres.query(`ALTER SYSTEM SET ${setting}`);
      await postgres.stop();
      await postgres.start();
    });

    it.each(['secure', 'plain'])('lets in the role that must be %s as psql does', async (role) => {
      await expectToAgreeWithPsql(QUERIES.map((query) => urlOf(role, query)));
    });

    it("checks the certificate and its name, and shows the client's, as psql does", async () => {
      const trusting = (root, mode) => `sslmode=${mode}&sslrootcert=${fileOf(root)}`;
      await expectToAgreeWithPsql([
        ...['server.crt', 'other.crt', 'missing.crt'].flatMap((root) =>
          MODES.slice(2).map((mode) => urlOf('secure', trusting(root, mode))),
        ),
        urlOf('secure', trusting('server.crt', 'verify-full'), 'localhost'),
        urlOf('plain', trusting('other.crt', 'prefer')),
        urlOf('certified', 'sslmode=require'),
        urlOf('certified', `sslmode=require&sslcert=${fileOf('me.crt')}&sslkey=${fileOf('me.key')}`),
        urlOf('guarded:word', 'sslmode=require&channel_binding=require'),
      ]);
    });

    it('leaves only JSON in the log, with the password in a file too', async () => {
      writeFileSync(fileOf('passwords'), '*:*:*:guarded:word\n', { mode: 0o600 });
      const DATABASE_URL = urlOf('guarded', 'sslmode=require');
      const server = await startUmpire({ DATABASE_URL, PGPASSFILE: fileOf('passwords') });
      onTestFinished(() => server.stop('SIGKILL'));
      await server.ready();
      const { stderr } = await server.stop();
      expect(stderr.split('\n').filter((line) => line && !line.startsWith('{"level"'))).toEqual([]);
      expect(stderr).not.toMatch(/ssl/i);
    });
  });
});
