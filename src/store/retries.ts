/** Idempotency keys. No reply is stored: the first one is made again from its event and its token ids. */
import { Refusal } from '../games/refusal.ts';
import type { Database } from './database.ts';
import { Taken } from './failures.ts';
import type { IdempotencyKey } from './generated/client.ts';

/** Marks a request that may be sent again. */
export type RetryKey = Pick<IdempotencyKey, 'id' | 'fingerprint'>;

export function refuseOtherBody(first: Pick<RetryKey, 'fingerprint'>, { fingerprint }: RetryKey): void {
  if (first.fingerprint === fingerprint) return;
  throw new Refusal('idempotency-mismatch', 'This Idempotency-Key was used before, with another body');
}

/** Runs `perform`, which stores the key with its work, unless the key is there already or gets there first. */
export async function onlyOnce<T>(
  database: Database,
  key: RetryKey | undefined,
  perform: () => Promise<T>,
  repeat: (first: IdempotencyKey) => Promise<T> | T,
): Promise<T> {
  const first = key && (await database.run((prisma) => prisma.idempotencyKey.findUnique({ where: { id: key.id } })));
  if (key && first) {
    refuseOtherBody(first, key);
    return repeat(first);
  }
  try {
    return await perform();
  } catch (error) {
    if (!key || !(error instanceof Taken)) throw error;
    return onlyOnce(database, key, () => Promise.reject(new Error(error.message)), repeat);
  }
}
