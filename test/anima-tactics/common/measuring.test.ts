import { expect, it } from 'vitest';
import { archer, attack, b, rule, stands } from '../table.ts';

it('measures a shot from edge to edge, rounded to a hundredth', async () => {
  const { steps } = await rule([archer(), b(16.004)], attack, [7], stands);
  expect(steps.find(({ type }) => type === 'measure')).toMatchObject({ rule: 'measuring', distance: 16 });
});
