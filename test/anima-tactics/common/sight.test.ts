import { expect, it } from 'vitest';
import { archer, attack, b, model, rule, stands, strip } from '../table.ts';

it('is needed for a shot', async () => {
  expect(
    (await rule({ models: [archer(), b(8)], terrain: [strip(15, { blocksSight: true })] }, attack)).broken,
  ).toEqual(['sight']);
});

it.each([
  [false, []],
  [true, ['sight']],
])('is blocked by a model only by option: %s', async (modelsBlockSight, broken) => {
  const models = [archer(), b(8), model('c', 'blue', 15, 10, { base: 60 })];
  const ruling = await rule({ models, options: { modelsBlockSight } }, attack, [7], stands);
  expect([ruling.broken, ruling.options]).toEqual([broken, ['modelsBlockSight']]);
});
