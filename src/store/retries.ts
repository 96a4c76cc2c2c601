/** Idempotency keys. No reply is stored: the first one is made again from its event and its token ids. */
import { Refusal } from '../games/refusal.ts';
import type { Database } from './database.ts';
import { UniqueViolation } from './failures.ts';
import type { IdempotencyKey } from './generated/client.ts';

/** Marks a request that may be sent again. */
export type RetryKey = Pick<IdempotencyKey, 'id' | 'fingerprint'>;

export function refuseOtherBody(first: Pick<RetryKey, 'fingerprint'>, { fingerprint }: RetryKey): void {
  if (first.fingerprint === fingerprint) return;
  throw new Refusal('idempotency-mismatch', {
    en: 'This Idempotency-Key was used before, with another body',
    ru: 'Этот Idempotency-Key уже использован с другим телом запроса; возьмите новый',
  });
}

/** A request that races its own retry finds its key taken, or the unique `ref` of the game that it creates. */
const mayBeOwnDoing = (error: unknown) =>
  error instanceof UniqueViolation || (error instanceof Refusal && error.code === 'ref-taken');

/** Runs `perform`, which stores the key with its work, unless the key is there already or gets there first. */
export async function onlyOnce<T>(
  database: Database,
  key: RetryKey | undefined,
  perform: () => Promise<T>,
  repeat: (first: IdempotencyKey) => Promise<T> | T,
): Promise<T> {
  const findFirst = async () => {
    const first = key && (await database.run((prisma) => prisma.idempotencyKey.findUnique({ where: { id: key.id } })));
    if (key && first) refuseOtherBody(first, key);
    return first;
  };
  const earlier = await findFirst();
  if (earlier) return repeat(earlier);
  try {
    return await perform();
  } catch (error) {
    const winner = mayBeOwnDoing(error) && (await findFirst());
    if (!winner) throw error;
    return repeat(winner);
  }
}
