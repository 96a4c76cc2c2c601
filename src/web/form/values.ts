/** Plain JSON, read and changed by path. */

export type Path = readonly (string | number)[];
export type Fields = Record<string, unknown>;

export const pointerOf = (path: Path): string =>
  path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

export const isWithin = (pointer: string, outer: string): boolean => `${pointer}/`.startsWith(`${outer}/`);

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const childOf = (parent: unknown, key: string | number): unknown =>
  typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key) ? Reflect.get(parent, key) : undefined;

export const valueAt = (root: unknown, path: Path): unknown => path.reduce(childOf, root);

/** A copy with `value` at `path`. `undefined` removes what is there, and with its last item a list. */
export function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue(childOf(root, key), rest, value);
  if (typeof key === 'string') return { ...fieldsOf(root), [key]: child };
  const items = itemsOf(root).toSpliced(key, 1, ...(child === undefined ? [] : [child]));
  return items.length > 0 ? items : undefined;
}

const keysOf = (...objects: object[]): string[] => [...new Set(objects.flatMap(Object.keys))];

export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  return keysOf(a, b).every((key) => isSame(childOf(a, key), childOf(b, key)));
}

/** What was changed from `base` to `edited`, done to `current` instead. */
export function rebased(base: unknown, edited: unknown, current: unknown): unknown {
  if (isSame(base, edited)) return current;
  // The fields of one kind of shape do not mix with those of another.
  if (!isFields(edited) || !isFields(current) || edited.type !== current.type) return edited;
  const at = (key: string) => rebased(childOf(base, key), childOf(edited, key), childOf(current, key));
  return Object.fromEntries(keysOf(current, edited).map((key) => [key, at(key)]));
}

export function firstFree(wanted: string, taken: unknown[], gap = ''): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted}${gap}${number}`;
  return name;
}
