export const etagOf = (seq: number): string => `"${seq}"`;

/** Reads If-Match as people send it: quoted or bare, and weak after a proxy has compressed the reply. */
export function matches(ifMatch: string | undefined, seq: number): boolean {
  if (ifMatch === undefined) return true;
  const tags = ifMatch.split(',').map((tag) => tag.trim().replace(/^(?:W\/)?"(.*)"$/, '$1'));
  return tags.includes('*') || tags.includes(String(seq));
}
