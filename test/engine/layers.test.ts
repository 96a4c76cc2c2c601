import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { rulesets } from '../../src/rulesets/index.ts';

const root = fileURLToPath(new URL('../../', import.meta.url));

/** Lints one import in a copy of the project's configuration. */
function lint(file, source) {
  const folder = mkdtempSync(join(tmpdir(), 'umpire-lint-'));
  for (const name of ['biome.json', '.gitignore']) cpSync(join(root, name), join(folder, name));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), `export * from '${source}';\n`);
  const { status, stderr } = spawnSync(join(root, 'node_modules/.bin/biome'), ['lint', file], {
    cwd: folder,
    encoding: 'utf8',
  });
  rmSync(folder, { recursive: true });
  return status === 0 ? 'allowed' : stderr;
}

it.each([
  ['src/rulesets/dark-age/a.ts', '../anima-tactics/index.ts'],
  ['src/rulesets/anima-tactics/rules/a.ts', '../../dark-age/rules/cover.ts'],
  ['src/engine/a.ts', '../rulesets/index.ts'],
  ['src/engine/a.ts', 'node:fs'],
  ['src/geometry/a.ts', '../engine/game.ts'],
  ['src/games/a.ts', 'fastify'],
  ['src/http/a.ts', 'pg'],
  ['src/web/a.ts', '../engine/resolve.ts'],
])('the lint stops %s from importing %s', (file, source) => {
  expect(lint(file, source)).toContain('noRestrictedImports');
});

it('the lint lets a ruleset import the engine', () => {
  expect(lint('src/rulesets/dark-age/a.ts', '../../engine/game.ts')).toBe('allowed');
});

it('the engine names no game', () => {
  const folder = join(root, 'src/engine');
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const names = new RegExp(rulesets.flatMap(({ id, name, prefix }) => [id, name, prefix]).join('|'), 'i');
  expect(files.filter((name) => names.test(readFileSync(join(folder, name), 'utf8')))).toEqual([]);
});
