import { afterAll, beforeAll } from 'vitest';
import { fairDice } from '../../src/games/fair-dice.ts';
import { buildApp } from '../../src/http/app.ts';
import { Database } from '../../src/store/database.ts';
import { callApp } from '../support/api.ts';
import { bodyOf, KEY, newGame } from '../support/games.ts';

export const OTHER_KEY = 'the-key-of-the-league';
const KEY_NAMES = ['club', 'league', 'shop', 'school'];
export const keyOf = (name) => `the-key-of-the-${name}`;

/** An app on a database, in this process, listening and logging all that it can. */
export async function openServer(location, { secret = undefined, timeout = 60, ...options } = {}) {
  const database = new Database({ secret, timeout, announced: ['shop', 'school'] });
  const log = [];
  const logger = { level: 'trace', stream: { write: (line) => log.push(line) } };
  const apiKeys = KEY_NAMES.map((name) => ({ name, secret: keyOf(name) }));
  const app = await buildApp({ database, apiKeys, logger, clientTimeout: 2, ...options });
  await database.open(location, app.log);
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  const call = (method, url, body = undefined, headers = {}) => callApp(app, method, url, body, headers);
  const seedOf = async ({ id }) => (await database.run((prisma) => prisma.game.findUnique({ where: { id } }))).seed;
  return {
    app,
    database,
    origin,
    log,
    call,
    seedOf,
    game: (body = {}) => newGame(call, { key: KEY, ...body }),
    sql: (statement) => database.run((prisma) => prisma.$executeRawUnsafe(statement)),
    /** Uses up dice until the next one will show a face that `isWanted`. */
    async rollUntilNext(game, die, isWanted) {
      const dice = fairDice(await seedOf(game), game.id, []);
      let index = (await game.read('/rolls?limit=1000')).items.length;
      while (!isWanted(dice(index++, die))) await bodyOf(game.judge.post('rolls', { die, label: 'Skipped' }));
    },
    async close() {
      await app.close();
      await database.close();
    },
  };
}

/** One server for a whole file. `prepare` gives where its database is, and how to remove that. */
export function serverForFile(prepare) {
  const server = {};
  beforeAll(async () => {
    const { location, remove } = await prepare();
    Object.assign(server, { location, remove }, await openServer(location));
  });
  afterAll(async () => {
    await server.close?.();
    await server.remove?.();
  });
  return server;
}
