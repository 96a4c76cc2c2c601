import { keep, kept } from '../state/kept.ts';
import { freshSeed } from '../table/page-dice.ts';

/** Sends a write under an idempotency key. Until one succeeds, the same `request` has the same key, even after a reload. */
export async function sendOnce<T>(storeAs: string, request: unknown, send: (key: string) => Promise<T>): Promise<T> {
  const [last, text] = [kept<{ text: string; key: string }>(storeAs), JSON.stringify(request)];
  const key = last?.text === text ? last.key : freshSeed();
  keep(storeAs, { text, key });
  const reply = await send(key);
  keep(storeAs, undefined);
  return reply;
}
