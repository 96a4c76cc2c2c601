import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, it } from 'vitest';

const textOf = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

/** Only `prisma dev` loads it, which we never run. It has no release that admits the Node 20 of Prisma itself. */
const NEVER_LOADED = 'node_modules/@prisma/streams-local';

it('every dependency admits each Node version that `engines` does', () => {
  const { node: ours } = JSON.parse(textOf('package.json')).engines;
  const stricter = Object.entries(JSON.parse(textOf('package-lock.json')).packages).filter(
    ([, { engines, optional }]) => !optional && engines?.node && !subset(ours, engines.node),
  );
  expect(stricter.map(([path]) => path).filter((path) => path !== NEVER_LOADED)).toEqual([]);
});

it('a checkout keeps line feeds on any system, since migrations are checksummed', () => {
  expect(textOf('.gitattributes')).toMatch(/^\* text=auto eol=lf$/m);
});
