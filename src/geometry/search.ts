/** The greatest length up to `limit` that `allows`, which must hold for every shorter length too. */
export function longestAllowed(limit: number, allows: (length: number) => boolean): number {
  if (allows(limit)) return limit;
  let [good, bad] = [0, limit];
  while (bad - good > 1e-7) {
    const middle = (good + bad) / 2;
    if (allows(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
