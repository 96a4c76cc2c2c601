/** What Umpire needs of a PostgreSQL database, checked at the start so that no request is the first to find out. */
import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { Unfit } from '../failures.ts';

/** SQL_ASCII keeps the bytes that it is given. */
const HOLD_ANY_TEXT = ['UTF8', 'SQL_ASCII'];

export async function refuseNarrowEncoding(client: pg.Client): Promise<void> {
  const { server_encoding: encoding } = (await client.query('SHOW server_encoding')).rows[0];
  if (HOLD_ANY_TEXT.includes(encoding)) return;
  throw new Unfit(
    `DATABASE_URL: the database's encoding is ${encoding}, which cannot hold every player's text. Make one with ` +
      '"createdb --encoding=UTF8 --template=template0", and move any games to it with pg_dump',
  );
}

/** Each marks its session. They read back in the other order, which a pooler that deals sessions in turn fails too. */
export async function refuseSharedSessions(first: pg.Client, second: pg.Client): Promise<void> {
  const marks = [first, second].map((client) => ({ client, mark: randomUUID() }));
  for (const { client, mark } of marks) await client.query(`SET umpire.mark = '${mark}'`);
  for (const { client, mark } of marks.reverse()) {
    const { rows } = await client.query("SELECT current_setting('umpire.mark', true) AS mark");
    if (rows[0].mark === mark) continue;
    throw new Unfit(
      'DATABASE_URL: a pooler in transaction mode shares out sessions, and Umpire needs its own. ' +
        'Connect directly, or through a pooler in session mode',
    );
  }
}

/** The first schema on the role's search path that has Umpire's tables, or else the one that new tables would go to. */
export async function homeSchema(client: pg.Client): Promise<string> {
  const { rows } = await client.query(`
    SELECT name FROM unnest(current_schemas(false)) WITH ORDINALITY AS path (name, place)
    ORDER BY (SELECT count(*) = 2 FROM pg_tables WHERE schemaname = name AND tablename IN ('games', 'signing_keys')) DESC,
      place`);
  if (rows.length === 0) throw new Error('The role may use no schema on its search_path');
  return rows[0].name;
}

/** Rights to tables do not cover their sequences, and only a new game would show that they are missing. */
export async function refuseMissingRights(client: pg.Client): Promise<void> {
  const { rows } = await client.query(`
    SELECT name FROM unnest(ARRAY['games', 'deliveries']) AS numbered, pg_get_serial_sequence(numbered, 'number') AS name
    WHERE NOT has_sequence_privilege(name, 'USAGE, UPDATE')`);
  if (rows.length > 0) throw new Error(`The role needs USAGE on ${rows.map(({ name }) => name).join(' and ')}`);
}
