/** An operator who cheats, and a verifier who trusts that operator's key. */
import { generateKeyPairSync, sign } from 'node:crypto';
import canonicalize from 'canonicalize';
import { CHAIN_START, hashOf } from '../../src/games/chain.ts';
import { verifyExport } from '../../src/games/verify/verify.ts';
import { rulesets } from '../../src/rulesets/index.ts';

const keys = generateKeyPairSync('ed25519');
export const insider = {
  publicKey: Buffer.from(keys.publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex'),
  sign: (text) => sign(null, Buffer.from(text), keys.privateKey).toString('hex'),
};

/** The verdict, in short. The key in the file is trusted. */
export async function verify(file, more = {}) {
  const verifier = { trustedKeys: [file.publicKey], rulesets, language: 'en', ...more };
  const { valid, checks, firstBadSeq } = await verifyExport(file, verifier);
  const named = (wanted) => checks.filter(({ status }) => status === wanted).map(({ name }) => name);
  const { text } = checks.at(-1);
  return { valid, firstBadSeq, failed: named('failed'), unchecked: named('unchecked'), text };
}

/** A copy of an export after `forge`, with its chain and signature made good again. */
export function forged(genuine, forge) {
  const file = structuredClone(genuine);
  forge(file, (seq) => file.events[seq - 1]);
  let { hash: prev } = CHAIN_START;
  for (const event of file.events) {
    event.prev = prev;
    prev = event.hash = hashOf(event);
  }
  file.publicKey = insider.publicKey;
  return { ...file, signature: insider.sign(canonicalize({ ...file, signature: undefined })) };
}
