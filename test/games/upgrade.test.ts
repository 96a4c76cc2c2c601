/** A database as the first release left it, opened by this one. */

import { readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { migrate, migrationNames } from '../../src/store/connect/migrate.ts';
import { ATTACK, bearer, bodyOf, KEY } from '../support/games.ts';
import { newFolder, until } from '../support/umpire.ts';
import { openStream } from '../support/wire.ts';
import { fixture } from './fixture.ts';
import { openServer } from './server.ts';

const folder = newFolder();
const { rows, tokens } = fixture('database.json');
const file = fixture('export.json');

beforeAll(async () => {
  const old = await PGlite.create(join(folder, 'database'));
  await migrate(old, migrationNames().slice(0, 1));
  for (const [table, content] of Object.entries(rows)) {
    await old.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [content]);
  }
  await old.close();
});
afterAll(() => rmSync(folder, { recursive: true }));

describe('a stored game of format 1', () => {
  let server;
  beforeAll(async () => {
    server = await openServer({ folder });
  });
  afterAll(() => server.close());
  const path = `/v1/dark-age/games/${file.game.id}`;
  const read = (rest) => bodyOf(server.call('GET', path + rest, undefined, bearer(tokens.spectator)), 200);

  it('is listed with all that a game of today has, and filtered by it', async () => {
    const list = async (query) =>
      (await bodyOf(server.call('GET', `/v1/games?${query}`, undefined, bearer(KEY)), 200)).items;
    expect(await list('openCalls=true')).toEqual([]);
    expect(await list('openCalls=false')).toMatchObject([
      { id: file.game.id, lastEventAt: file.events.at(-1).at, waitingFor: [], sides: [{ id: 'red' }, { id: 'blue' }] },
    ]);
    const { result } = await read('');
    expect(result).toEqual({
      ...file.game.result,
      kind: 'agreed',
      left: { red: { models: 1, cost: 1 }, blue: { models: 1, cost: 1 } },
    });
  });

  it("is in its key's stream, with its reverted events marked", async () => {
    const stream = await openStream(`${server.origin}/v1/stream`, bearer(KEY));
    await until(() => stream.events.length === file.events.length);
    stream.close();
    expect(stream.events.map(({ event }) => event.hash)).toEqual(file.events.map(({ hash }) => hash));
    const revert = file.events.find(({ payload }) => payload.revertTo);
    expect(stream.events[revert.payload.revertTo].event.revertedBy).toBe(revert.seq);
  });

  it('opens with its old tokens, at any event, and exports as it did', async () => {
    expect(await read('')).toMatchObject(file.game);
    expect((await read('?atSeq=6')).pending.need.type).toBe('consent');
    expect(await read('/export')).toMatchObject({ game: file.game, events: file.events, publicKey: file.publicKey });
  });

  it.each(['en', 'ru'])('still has words in %s for every phrase', async (lang) => {
    const texts = JSON.stringify(await read(`/events?lang=${lang}`)).match(/"text":"[^"]*"/g);
    expect(texts.length).toBeGreaterThan(file.events.length);
    expect(texts.filter((text) => /[a-z]\.[a-z]|undefined|null/.test(text))).toEqual([]);
  });

  it('answers an old retry, takes a new event, and verifies its old export', async () => {
    const headers = { ...bearer(tokens.sides.red), 'idempotency-key': 'first-shot' };
    expect(await bodyOf(server.call('POST', `${path}/actions`, { action: ATTACK }, headers))).toMatchObject(
      file.events[2],
    );
    expect((await bodyOf(server.call('POST', `${path}/notes`, { text: 'Years on' }, headers))).prev).toBe(
      file.events.at(-1).hash,
    );
    expect((await bodyOf(server.call('POST', '/v1/verify', file), 200)).valid).toBe(true);
  });
});

/** Prisma's own engine, in WebAssembly, so that nothing is downloaded. */
async function schemaEngineOn(database, datamodel) {
  const glue = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const runtime = await import(pathToFileURL(glue).href);
  const bytes = readFileSync(glue.replace(/js$/, 'wasm'));
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': runtime });
  runtime.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database));
  return runtime.SchemaEngine.new({ datamodels: [['schema.prisma', datamodel]] }, () => {}, adapter);
}

it('has migrations that give exactly schema.prisma', async () => {
  const schema = readFileSync(new URL('../../prisma/schema.prisma', import.meta.url), 'utf8');
  const database = await PGlite.create(join(folder, 'database'));
  await migrate(database);
  const engine = await schemaEngineOn(database, schema);
  const driftFrom = async (content) => {
    const files = [{ path: 'schema.prisma', content }];
    const [from, to] = [
      { tag: 'schemaDatasource', files, configDir: '.' },
      { tag: 'schemaDatamodel', files },
    ];
    const filters = { externalTables: [], externalEnums: [] };
    return (await engine.diff({ from, to, script: true, exitCode: null, filters })).stdout.trim();
  };
  expect(await driftFrom(schema)).toBe('-- This is an empty migration.');
  expect(await driftFrom(schema.replace('model Secret {', 'model Secret {\n  extra Int'))).toContain('ADD COLUMN');
  await database.close();
});
