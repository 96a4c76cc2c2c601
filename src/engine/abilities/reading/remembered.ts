const MOST_REMEMBERED = 2000;

/** Reads each name once, since the same few come with every request. Callers choose them, so it forgets all when full. */
export function remembered<T>(read: (name: string) => T): (name: string) => T {
  const known = new Map<string, T>();
  return (name) => {
    const value = known.get(name);
    if (value !== undefined || known.has(name)) return value as T;
    if (known.size >= MOST_REMEMBERED) known.clear();
    return known.set(name, read(name)).get(name) as T;
  };
}
