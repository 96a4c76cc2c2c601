import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, it } from 'vitest';
import { VERSION } from '../../src/version.ts';
import { fixture, fixturePath } from '../games/fixture.ts';
import { runUmpire } from '../support/umpire.ts';

const umpire = (args, env = {}) => runUmpire(args, env).ended;
const EXPORT = fixturePath('export.json');
const { publicKey } = fixture('export.json');
const complaint = (cause) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^umpire: .*${cause}.*\\n$`)),
});

it('gives its version, and help that names every setting, as the manual does', async () => {
  expect(await umpire(['--version'])).toMatchObject({ status: 0, stdout: `${VERSION}\n` });
  const { stdout: help } = await umpire(['--help']);
  const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  const names = source('src/service/settings.ts').match(/(?<=setting\(')\w+/g);
  expect(names.length).toBeGreaterThan(10);
  for (const page of [help, source('docs/operations.md')])
    expect(names.filter((name) => !page.includes(name))).toEqual([]);
});

it.each([
  [['serf'], 'umpire --help'],
  [['serve', '--port', '1'], '--port'],
  [['verify', EXPORT], '--key'],
  [['verify', 'missing.json', '--key', publicKey], 'ENOENT'],
  [['verify', fixturePath('database.json'), '--key', publicKey], 'not the export'],
])('explains a wrong command in one line: %j', async (args, cause) => {
  expect(await umpire(args)).toEqual(complaint(cause));
});

it('explains a bad setting or a taken port in one line', async () => {
  expect(await umpire(['serve'], { PORT: 'x' })).toEqual(complaint('PORT must be'));
  expect(await umpire(['serve'], { UMPIRE_DATA_DIR: EXPORT })).toEqual(complaint('UMPIRE_DATA_DIR'));
  const squatter = createServer();
  await once(squatter.listen(0, '127.0.0.1'), 'listening');
  const { port } = squatter.address();
  const ended = await umpire(['serve'], { PORT: port, DATABASE_URL: `postgresql://127.0.0.1:${port}/unused` });
  squatter.close();
  expect(ended).toEqual(complaint(`Port ${port} is already in use`));
});

it('verifies an export, and says by its exit status whether it is valid', async () => {
  expect(await umpire(['verify', EXPORT, '--key', publicKey])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^The export is valid/),
  });
  const { child, ended } = runUmpire(['verify', '-', '--key', publicKey, '--lang', 'ru']);
  child.stdin.end(readFileSync(EXPORT, 'utf8').replace('further than that', 'nearer than that'));
  expect(await ended).toMatchObject({ status: 1, stdout: expect.stringContaining('Первое неверное событие: 4') });
});

it.each([[['--json']], [[]]])("spells out an export's control characters in its verdict: %j", async (flags) => {
  const { child, ended } = runUmpire(['verify', '-', '--key', publicKey, ...flags]);
  const file = fixture('export.json');
  file.game.result.scores = { '\u009b2J\u200f': 'many' };
  child.stdin.end(JSON.stringify(file));
  const { stdout, stderr } = await ended;
  expect(stdout + stderr).toContain('\\u009b2J\\u200f');
});
