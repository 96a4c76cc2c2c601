export const etagOf = (seq: number): string => `"${seq}"`;

/** A proxy that compresses a reply makes its tag weak, or adds the name of the coding, inside the quotes or after them. */
const PROXY_MARKS = /^W\/|"|(?:--?|[;+:])(?:gzip|gunzip|br|brotli|deflate|df|zstd|compress)\b/gi;

/** Reads If-Match as people and proxies send it: one tag or a list, quoted or bare. */
export function matches(ifMatch: string | undefined, seq: number): boolean {
  if (ifMatch === undefined) return true;
  const tags = ifMatch.split(',').map((tag) => tag.trim().replace(PROXY_MARKS, ''));
  return tags.includes('*') || tags.includes(String(seq));
}
