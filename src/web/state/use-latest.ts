import { useRef } from 'preact/hooks';

/** For work that ends, or is tried again, after the page has been drawn anew. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
