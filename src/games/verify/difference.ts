import { pointerTo } from '../../input/input-error.ts';
import { isNested } from '../../input/json.ts';

export interface Difference {
  pointer: string;
  recorded: unknown;
  replayed: unknown;
}

const ownField = (holder: Record<string, unknown>, key: string) =>
  Object.hasOwn(holder, key) ? holder[key] : undefined;

/** The first place where two values differ as JSON. The order of keys does not count. */
export function differenceBetween(recorded: unknown, replayed: unknown): Difference | undefined {
  if (recorded === replayed) return undefined;
  if (!isNested(recorded) || !isNested(replayed) || Array.isArray(recorded) !== Array.isArray(replayed))
    return { pointer: '', recorded, replayed };
  for (const key of new Set([...Object.keys(recorded), ...Object.keys(replayed)])) {
    const inner = differenceBetween(ownField(recorded, key), ownField(replayed, key));
    if (inner) return { ...inner, pointer: pointerTo('', key) + inner.pointer };
  }
  return undefined;
}
