import { randomBytes } from 'node:crypto';
import { type Keyring, keyringOf } from '../games/keyring.ts';
import type { Database } from './database.ts';
import type { PrismaClient } from './generated/client.ts';

/** Of servers that start together, the first to insert a secret wins, and all read that one. */
async function storedSecret(prisma: PrismaClient): Promise<string> {
  const name = 'root';
  await prisma.secret.createMany({ data: { name, value: randomBytes(32).toString('hex') }, skipDuplicates: true });
  return (await prisma.secret.findUniqueOrThrow({ where: { name } })).value;
}

/** The public key is put on record, so that its exports still verify after the secret changes. */
export async function openKeyring(prisma: PrismaClient, secret?: string): Promise<Keyring> {
  const keyring = keyringOf(secret ?? (await storedSecret(prisma)));
  await prisma.signingKey.createMany({ data: { publicKey: keyring.publicKey }, skipDuplicates: true });
  return keyring;
}

/** The key in use comes first. */
export async function signingKeys(database: Database) {
  const rows = await database.run((prisma) => prisma.signingKey.findMany({ orderBy: { createdAt: 'desc' } }));
  const keys = rows.map(({ publicKey, createdAt }) => ({
    publicKey,
    algorithm: 'Ed25519',
    createdAt: createdAt.toISOString(),
    retired: publicKey !== database.keyring.publicKey,
  }));
  return keys.sort((a, b) => Number(a.retired) - Number(b.retired));
}
