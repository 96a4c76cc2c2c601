import jsonPatch from 'fast-json-patch';
import type { PatchOperation } from '../engine/table/patch.ts';
import { REQUIRED } from '../input/details.ts';
import { isObject } from '../input/forgive.ts';
import { described, invalidField, quote } from '../input/input-error.ts';
import { joined, type Translated } from '../input/wording.ts';
import { canonical } from './chain.ts';
import { Refusal } from './refusal.ts';

const INDEX = /^(0|[1-9]\d*)$/;

const keysOf = (path: string) => path.split('/').map(jsonPatch.unescapePathComponent);

/** What a JSON Pointer names, if anything. */
export function valueAt(document: unknown, path: string): unknown {
  const [root, ...keys] = keysOf(path);
  const partOf = (node: unknown, key: string) => {
    if (Array.isArray(node)) return INDEX.test(key) ? node[Number(key)] : undefined;
    return isObject(node) && Object.hasOwn(node, key) ? node[key] : undefined;
  };
  return root === '' ? keys.reduce(partOf, document) : undefined;
}

export function applyOperation(document: unknown, { op, path, value }: PatchOperation, pointer: string): unknown {
  const astray = () => invalidField('invalid-request', `${pointer}/path`, notOnBoard(path));
  if (op !== 'remove' && value === undefined) throw invalidField('invalid-request', `${pointer}/value`, REQUIRED);
  const [root, ...keys] = keysOf(path);
  if (root !== '' || (op === 'remove' && keys.length === 0)) throw astray();

  const changed = (node: unknown, depth: number): unknown => {
    const key = keys[depth];
    if (key === undefined) {
      if (op !== 'test') return value;
      if (canonical(node) === canonical(value)) return node;
      throw new Refusal(
        'test-failed',
        joined(
          { en: `${pointer} fails: ${quote(path)} is `, ru: `Проверка ${pointer} не прошла: в ${quote(path)} стоит ` },
          described(node),
          { en: ', not ', ru: ', а не ' },
          described(value),
        ),
      );
    }
    const here = depth === keys.length - 1 ? op : 'descend';
    if (Array.isArray(node)) {
      const index = key === '-' ? node.length : INDEX.test(key) ? Number(key) : Number.POSITIVE_INFINITY;
      if (index > node.length - (here === 'add' ? 0 : 1)) throw astray();
      if (here === 'add') return node.toSpliced(index, 0, value);
      return here === 'remove' ? node.toSpliced(index, 1) : node.with(index, changed(node[index], depth + 1));
    }
    if (!isObject(node) || (here !== 'add' && !Object.hasOwn(node, key))) throw astray();
    if (here === 'remove') return Object.fromEntries(Object.entries(node).filter(([other]) => other !== key));
    return { ...node, [key]: changed(node[key], depth + 1) };
  };
  return changed(document, 0);
}

/**
 * Applies RFC 6902 operations, sharing all that they leave alone. The library would copy the whole board for each
 * event, and refuses keys such as `__proto__`, which a caller's `meta` may hold.
 */
export function applyPatch<T>(document: T, patch: readonly PatchOperation[]): T {
  return patch.reduce(
    (result, operation, index) => applyOperation(result, operation, `/patch/${index}`) as T,
    document,
  );
}

export function notOnBoard(path: string): Translated {
  return { en: `is ${quote(path)}, which is not on the board`, ru: `на столе нет пути ${quote(path)}` };
}
