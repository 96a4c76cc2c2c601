import { expect, it } from 'vitest';
import { keyringOf } from '../../src/games/keyring.ts';
import { verifyExport } from '../../src/games/verify/verify.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { CORPUS_SECRET, exportsIn, volumes } from './corpus.ts';

const verifier = { trustedKeys: [keyringOf(CORPUS_SECRET).publicKey], rulesets, language: 'en' };

it.each(volumes())('passes all seven checks for every $ruleset game of release $release', async (volume) => {
  const faults = [];
  for (const file of exportsIn(volume)) {
    const { checks } = await verifyExport(file, verifier);
    expect(checks).toHaveLength(7);
    faults.push(...checks.filter(({ status }) => status !== 'passed').map(({ text }) => `${file.game.ref}: ${text}`));
  }
  expect(faults).toEqual([]);
});
