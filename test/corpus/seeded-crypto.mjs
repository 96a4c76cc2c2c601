// Loaded into the server that records a corpus, so that its games get the same ids and dice on every run.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const SEED_BYTES = 32;
const { randomBytes, randomUUID } = crypto;
let isGameOpening = false;
let games = Number(process.env.GAMES_BEFORE);

const digestOf = (use) => crypto.createHash('sha256').update(`${use} ${games}`).digest();

// A new game draws its seed, and then its id.
crypto.randomBytes = (size, ...rest) => {
  if (size !== SEED_BYTES || rest.length > 0) return randomBytes(size, ...rest);
  games++;
  isGameOpening = true;
  return digestOf('seed');
};
crypto.randomUUID = (...options) => {
  if (!isGameOpening) return randomUUID(...options);
  isGameOpening = false;
  return digestOf('id')
    .toString('hex')
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
};
syncBuiltinESMExports();
