/** Adds a key to those that have been seen, and says whether it is the first of its kind. */
export const isFirstIn = (seen: Set<string>, key: string): boolean => seen.size < seen.add(key).size;
