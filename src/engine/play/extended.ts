/**
 * `{ ...original, ...additions }` for a hot path that adds a field. On Node 20 that literal gives each result a hidden
 * class of its own, which is twenty times slower to make and slows every later read. Not for keys that users choose.
 */
export const extended = <A extends object, const B extends object>(original: A, additions: B): Omit<A, keyof B> & B =>
  Object.assign({}, original, additions);
