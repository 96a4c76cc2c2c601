/** Stored games over HTTP, on a PostgreSQL of their own that flushes every commit. */
import pg from 'pg';
import { compare, meanOf, type Row } from './compare.ts';
import { withServers } from './servers.ts';
import { type Game, newGame } from './stored-client.ts';

const GAMES = 20;
/** V8 takes some ten thousand requests to optimize a write. */
const WARM_UP_ROUNDS = 5;
const ACTIONS_A_GAME = 100;
const [EARLY, LATE] = [50, 5000];
const PAGE = 40;

/** Writes a second, with all the games writing at once. */
async function rateOf(writers: (() => Promise<unknown>)[]): Promise<number> {
  const milliseconds = await meanOf(1, () => Promise.all(writers.map((write) => meanOf(ACTIONS_A_GAME, write))));
  return (writers.length * ACTIONS_A_GAME * 1000) / milliseconds;
}

/** The least that storing an action could take: no HTTP, no rules and no JSON, in columns stored as Umpire's are. */
async function bareWriters(pool: pg.Pool, board: string, event: string) {
  await pool.query(`
    CREATE TABLE bare_games (id int PRIMARY KEY, seq int NOT NULL, board text);
    ALTER TABLE bare_games ALTER COLUMN board SET STORAGE EXTERNAL;
    CREATE TABLE bare_events (game_id int, seq int, json text, PRIMARY KEY (game_id, seq));
    INSERT INTO bare_games SELECT id, 0 FROM generate_series(1, ${GAMES}) AS id`);
  return Array.from({ length: GAMES }, (_, at) => async () => {
    const [id, client] = [at + 1, await pool.connect()];
    await client.query('BEGIN');
    const { rows } = await client.query('SELECT seq + 1 AS seq FROM bare_games WHERE id = $1 FOR UPDATE', [id]);
    await client.query('INSERT INTO bare_events VALUES ($1, $2, $3)', [id, rows[0].seq, event]);
    await client.query('UPDATE bare_games SET seq = $2, board = $3 WHERE id = $1', [id, rows[0].seq, board]);
    await client.query('COMMIT');
    client.release();
  });
}

export function storedRows(): Promise<Row[]> {
  return withServers(async (origin, connectionString) => {
    const pool = new pg.Pool({ connectionString, max: GAMES });
    const sample = await newGame(origin);
    await sample.shoot();
    const { rows } = await pool.query('SELECT json FROM events WHERE seq = 2');
    const bare = await bareWriters(pool, JSON.stringify(sample.board), rows[0].json);
    const umpire = async () => rateOf((await Promise.all(bare.map(() => newGame(origin)))).map(({ shoot }) => shoot));
    for (let round = 0; round < WARM_UP_ROUNDS; round++) await umpire().then(() => rateOf(bare));
    const speed = await compare(umpire, () => rateOf(bare)).finally(() => pool.end());
    const measure = `Stored actions in ${GAMES} games at once, against a bare \`pg\` transaction`;
    return [{ measure, unit: '/s', ...speed, reach: '0.4 or more', isMet: speed.ratio >= 0.4 }];
  });
}

export function longGameRows(): Promise<Row[]> {
  return withServers(async (origin) => {
    const gameAt = async (seq: number) => {
      const game = await newGame(origin);
      await game.playTo(seq);
      return game;
    };
    const [late, early] = [await gameAt(LATE), await gameAt(EARLY)];
    const pageOf = (game: Game, seq: number) => meanOf(100, () => game.readEvents(seq - PAGE - 1, PAGE));
    const pages = await compare(
      () => pageOf(late, LATE),
      () => pageOf(early, EARLY),
    );
    const writes = await compare(
      () => meanOf(25, late.shoot),
      async () => meanOf(25, (await gameAt(EARLY)).shoot),
      11,
    );
    return Object.entries({ 'A write': writes, [`A page of ${PAGE} events`]: pages }).map(([what, times]) => ({
      measure: `${what} at event 5,000, against event 50`,
      unit: 'ms',
      ...times,
      reach: 'at most 1.3',
      isMet: times.ratio <= 1.3,
    }));
  });
}
