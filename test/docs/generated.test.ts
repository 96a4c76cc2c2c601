import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { generatedFiles } from '../../scripts/generated-files.ts';

it.each([...(await generatedFiles())])('%s is up to date (if not, run `npm run generate:docs`)', (path, content) => {
  expect(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8') === content).toBe(true);
});
