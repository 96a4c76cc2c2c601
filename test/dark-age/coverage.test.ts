import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { rulebook } from '../../src/rulesets/dark-age/rulebook/index.ts';

const FOLDERS = ['./', '../common/'];

it('every rule in the rulebook has a test file of its own', () => {
  const tested = FOLDERS.flatMap((folder) =>
    readdirSync(new URL(folder, import.meta.url), { recursive: true, encoding: 'utf8' }),
  ).map((file) => basename(file, '.test.ts'));
  expect(Object.keys(rulebook).filter((id) => !tested.includes(id))).toEqual([]);
});
