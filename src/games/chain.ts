import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { invalidField, pointerTo } from '../input/input-error.ts';
import type { EventType, GameEvent, GameState } from './record.ts';

/** Where a chain starts: the `prev` of event 1. */
export const CHAIN_START = { seq: 0, hash: '0'.repeat(64) };

const LONE_SURROGATE = /\p{Cs}/u;
/** Well inside the depth that a body may have, so that an export, which nests it further, can be read back. */
const MOST_LEVELS = 32;

/** The RFC 8785 form of a value. */
export const canonical = (value: unknown): string => canonicalize(value) ?? '';

export const sha256 = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');

const asStored = (value: object) => JSON.parse(JSON.stringify(value));

export const hashOf = ({ seq, type, at, by, payload, prev }: Omit<GameEvent, 'hash'>): string =>
  sha256(canonical({ seq, type, at, by, payload, prev }));

/** The next event of a chain, but for its hash. What is hashed, answered and played on is exactly what will be read back. */
export function draftEvent<T extends EventType>(
  last: Pick<GameState, 'seq' | 'hash'>,
  { type, by, payload }: Pick<GameEvent<T>, 'by' | 'payload'> & { type: T },
  now: number,
): GameEvent<T> {
  return asStored({ seq: last.seq + 1, type, at: new Date(now).toISOString(), by, payload, prev: last.hash });
}

/** Adds to a draft what has been worked out from it, and its hash. */
export function finishEvent<E extends GameEvent>(draft: E, more: Partial<GameEvent['payload']>): E {
  const event = { ...draft, payload: { ...draft.payload, ...asStored(more) } };
  return { ...event, hash: hashOf(event) };
}

/** Refuses what a request can carry and the record cannot. Only free-form fields, such as `meta`, can get this far with it. */
export function refuseUnrecordable(value: unknown, pointer = '', level = 1): void {
  if (typeof value === 'string' && LONE_SURROGATE.test(value)) {
    throw invalidField('invalid-request', pointer, {
      en: 'must not hold a lone surrogate',
      ru: 'уберите непарный суррогат',
    });
  }
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw invalidField('invalid-request', pointer, { en: 'is too large a number', ru: 'число слишком велико' });
  }
  if (typeof value !== 'object' || value === null) return;
  if (level > MOST_LEVELS)
    throw invalidField('invalid-request', pointer, { en: 'is nested too deep', ru: 'слишком глубокая вложенность' });
  for (const [key, inner] of Object.entries(value)) {
    refuseUnrecordable(key, pointer);
    refuseUnrecordable(inner, pointerTo(pointer, key), level + 1);
  }
}
