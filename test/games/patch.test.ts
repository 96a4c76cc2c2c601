import fc from 'fast-check';
import { expect, it } from 'vitest';
import { patchBetween } from '../../src/engine/table/patch.ts';
import { canonical } from '../../src/games/chain.ts';
import { applyPatch } from '../../src/games/patch.ts';

const key = fc.constantFrom(
  'a',
  'b',
  '',
  '0',
  '-',
  'x/y',
  '~1',
  '__proto__',
  'constructor',
  'toJSON',
  'length',
  'hasOwnProperty',
);
const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 1, 'x', false),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('object'),
  ),
  object: fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
}));

it('rebuilds any JSON object from any other by their patch, whatever its keys, and changes neither', () => {
  const rebuilds = (before, after) => {
    const original = JSON.stringify([before, after]);
    const patch = JSON.parse(JSON.stringify(patchBetween(before, after)));
    expect(canonical(applyPatch(before, patch))).toBe(canonical(after));
    expect(JSON.stringify([before, after])).toBe(original);
  };
  fc.assert(fc.property(object, object, rebuilds), { seed: 1, numRuns: 2000 });
});
