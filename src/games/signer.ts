/** Ed25519 (RFC 8032) over a message that comes in pieces. Node signs only one that is whole in memory. */
import { createHash, randomBytes } from 'node:crypto';
import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE } from '@noble/curves/utils.js';

const { BASE, Fn: scalars } = ed25519.Point;

const scalarOf = (digest: Uint8Array) => scalars.create(bytesToNumberLE(digest));

/** For one message. */
export interface Signer {
  add(piece: string | Uint8Array): void;
  /** In hex. */
  signature(): string;
}

/**
 * The RFC hashes the message twice, the first time only to make a nonce that is secret and never used again. Here fresh
 * randomness takes the message's place in that hash, so one pass is enough. No verifier can tell the difference.
 */
export function signerOf(secretKey: Uint8Array): Signer {
  const { prefix, scalar, pointBytes: publicKey } = ed25519.utils.getExtendedPublicKey(secretKey);
  const nonce = scalarOf(createHash('sha512').update(prefix).update(randomBytes(64)).digest());
  const commitment = BASE.multiply(nonce).toBytes();
  const challenge = createHash('sha512').update(commitment).update(publicKey);
  return {
    add: (piece) => void challenge.update(piece),
    signature() {
      // `digest` throws the second time, so a nonce cannot sign two messages.
      const proof = scalars.add(nonce, scalars.mul(scalarOf(challenge.digest()), scalar));
      return Buffer.concat([commitment, scalars.toBytes(proof)]).toString('hex');
    },
  };
}
