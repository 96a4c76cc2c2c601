/** The greatest length up to `limit` that `allows`, which must hold for every shorter length too. */
export function longestAllowed(limit: number, allows: (length: number) => boolean, precision = 1e-7): number {
  if (allows(limit)) return limit;
  let [good, bad] = [0, limit];
  while (bad - good > precision) {
    const middle = (good + bad) / 2;
    if (allows(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
