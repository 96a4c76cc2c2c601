/**
 * `{ ...original, ...additions }` for a hot path that adds a field. On Node 20 that literal gives each result a hidden
 * class of its own, which is twenty times slower to make and slows every later read; `Object.assign` is slower
 * too. Not for keys that users choose.
 */
export function withFields<A extends object, const B extends object>(original: A, additions: B): Omit<A, keyof B> & B {
  const copy: Record<string, unknown> = {};
  for (const key in original) copy[key] = original[key];
  for (const key in additions) copy[key] = additions[key];
  return copy as Omit<A, keyof B> & B;
}
