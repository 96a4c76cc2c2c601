import { expect, it } from 'vitest';
import { isSignedBy, keyringOf } from '../../src/games/keyring.ts';
import { forSeeds } from '../support/random.ts';

it("a message signed in pieces passes Node's own Ed25519, and no other message does", () =>
  forSeeds(40, (random) => {
    const keyring = keyringOf(`secret ${random.between(1, 1e9)}`);
    const pieces = Array.from({ length: random.between(0, 4) }, () => 'я😀a'.repeat(random.between(0, 99)));
    const signer = keyring.newSigner();
    for (const piece of pieces) signer.add(piece);
    const signature = signer.signature();
    expect(isSignedBy(keyring.publicKey, pieces.join(''), signature)).toBe(true);
    expect(isSignedBy(keyring.publicKey, `${pieces.join('')} `, signature)).toBe(false);
  }));

it('no nonce signs twice, since that would give the key away', () => {
  const keyring = keyringOf('secret');
  const signers = Array.from({ length: 20 }, () => keyring.newSigner());
  expect(new Set(signers.map((signer) => signer.signature().slice(0, 64))).size).toBe(signers.length);
  expect(() => signers[0].signature()).toThrow();
});
