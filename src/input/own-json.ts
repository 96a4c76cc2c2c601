const MOST_BYTES = 4096;
const MOST_LEVELS = 8;

function faultWithin(value: unknown, level: number): string | undefined {
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    return 'holds a number too large to come back exactly; send it as text';
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (level > MOST_LEVELS) return `is nested more than ${MOST_LEVELS} levels deep`;
  for (const inner of Object.values(value)) {
    const fault = faultWithin(inner, level + 1);
    if (fault) return fault;
  }
  return undefined;
}

/** Why a caller's `meta` cannot be kept, if it cannot. */
export function ownJsonFault(value: unknown): string | undefined {
  const isLarge = () => new TextEncoder().encode(JSON.stringify(value)).length > MOST_BYTES;
  return faultWithin(value, 1) ?? (isLarge() ? `is larger than ${MOST_BYTES} bytes` : undefined);
}
