/** What outlasts a reload or a visit to another view. It is the tab's own, so two tabs never disturb each other. */
import { useEffect, useState } from 'preact/hooks';

const WRITE_DELAY_MS = 300;

const values = new Map<string, unknown>();
const unwritten = new Set<string>();
const watchers = new Set<(key: string) => void>();
let timer: number | undefined;

/** Storage may be full or forbidden. The page then works on, and only forgets. */
export function orForget<T>(useStorage: () => T): T | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

function write(): void {
  for (const key of unwritten) {
    // An older value must not stay behind when the new one does not fit.
    orForget(() => sessionStorage.removeItem(key));
    if (values.get(key) !== undefined) orForget(() => sessionStorage.setItem(key, JSON.stringify(values.get(key))));
  }
  unwritten.clear();
}
addEventListener('pagehide', write);

export function kept<T>(key: string): T | undefined {
  if (!values.has(key))
    values.set(
      key,
      orForget(() => JSON.parse(sessionStorage.getItem(key) ?? '')),
    );
  return values.get(key) as T | undefined;
}

/** `value` is plain JSON, or `undefined` to forget. */
export function keep(key: string, value: unknown): void {
  values.set(key, value);
  unwritten.add(key);
  clearTimeout(timer);
  timer = setTimeout(write, WRITE_DELAY_MS);
  for (const watcher of watchers) watcher(key);
}

/** State that every user of `key` shares. A change gets the latest value, however late it comes. */
export function useKept<T>(key: string, usual: T): [T, (change: (before: T) => T | undefined) => void] {
  const [, redraw] = useState({});
  useEffect(() => {
    const watcher = (changed: string) => changed === key && redraw({});
    watchers.add(watcher);
    redraw({});
    return () => watchers.delete(watcher);
  }, [key]);
  return [kept<T>(key) ?? usual, (change) => keep(key, change(kept<T>(key) ?? usual))];
}
