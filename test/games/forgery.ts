/** An operator who cheats, and a verifier who trusts that operator's key. */
import canonicalize from 'canonicalize';
import { CHAIN_START, hashOf } from '../../src/games/chain.ts';
import { keyringOf } from '../../src/games/keyring.ts';
import { verifyExport } from '../../src/games/verify/verify.ts';
import { rulesets } from '../../src/rulesets/index.ts';

export const insider = keyringOf('an operator who cheats');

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
  const signer = insider.newSigner();
  signer.add(canonicalize({ ...file, signature: undefined }));
  return { ...file, signature: signer.signature() };
}
