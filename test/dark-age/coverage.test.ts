import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { rulebook } from '../../src/rulesets/dark-age/rulebook/index.ts';

const FOLDERS = ['rules', 'abilities', '../common'];

it('every rule in the rulebook has a test file of its own', () => {
  const isTested = (id) => FOLDERS.some((folder) => existsSync(new URL(`${folder}/${id}.test.ts`, import.meta.url)));
  expect(Object.keys(rulebook).filter((id) => !isTested(id))).toEqual([]);
});
