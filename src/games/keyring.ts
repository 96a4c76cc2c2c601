/** Everything that comes from the server's secret: its signing key, its tokens and the keys of its envelopes. */
import { createHmac, createPrivateKey, createPublicKey, hkdfSync, sign, timingSafeEqual, verify } from 'node:crypto';
import { promisify } from 'node:util';

/** What DER puts before the 32 bytes of an Ed25519 key. */
const PRIVATE_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const PUBLIC_PREFIX = Buffer.from('302a300506032b6570032100', 'hex');

const TOKEN = /^ump_([0-9a-f]{32})([0-9a-f]{32})$/;

export const PUBLIC_KEY = /^[0-9a-f]{64}$/;

export function isSignedBy(publicKey: string, message: string, signature: string): boolean {
  if (!PUBLIC_KEY.test(publicKey) || !/^[0-9a-f]{128}$/.test(signature)) return false;
  const der = Buffer.concat([PUBLIC_PREFIX, Buffer.from(publicKey, 'hex')]);
  return verify(null, Buffer.from(message), { key: der, format: 'der', type: 'spki' }, Buffer.from(signature, 'hex'));
}

export interface Keyring {
  /** In hex, as are signatures. */
  publicKey: string;
  /** It works off the calling thread, on a copy of the message. */
  sign(message: Uint8Array): Promise<string>;
  /** A token is its id and a MAC of it, so the database holds no token, and yet a retry can get the same one. */
  tokenFor(id: string): string;
  /** The key, in hex, that keeps a game's answers sent ahead. */
  envelopeKeyOf(gameId: string): string;
  /** The id of a token that this secret made. */
  idOf(token: string): string | undefined;
}

export function keyringOf(secret: string): Keyring {
  const derive = (use: string) => Buffer.from(hkdfSync('sha256', secret, '', `umpire-${use}-1`, 32));
  const tokenKey = derive('tokens');
  const envelopesKey = derive('envelopes');
  const der = Buffer.concat([PRIVATE_PREFIX, derive('signing')]);
  const privateKey = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' });
  const publicKey = createPublicKey(privateKey).export({ format: 'der', type: 'spki' }).subarray(PUBLIC_PREFIX.length);
  const macOf = (id: string) => createHmac('sha256', tokenKey).update(id).digest().subarray(0, 16);
  return {
    publicKey: publicKey.toString('hex'),
    sign: async (message) => (await promisify(sign)(null, message, privateKey)).toString('hex'),
    tokenFor: (id) => `ump_${id}${macOf(id).toString('hex')}`,
    envelopeKeyOf: (gameId) => createHmac('sha256', envelopesKey).update(gameId).digest('hex'),
    idOf(token) {
      const [, id, mac] = TOKEN.exec(token) ?? [];
      return id && mac && timingSafeEqual(macOf(id), Buffer.from(mac, 'hex')) ? id : undefined;
    },
  };
}
