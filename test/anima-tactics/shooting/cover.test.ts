import { expect, it } from 'vitest';
import { a, archer, attack, b, charge, rule, stands, strip } from '../table.ts';

const shoot = (terrain, options) => rule({ models: [archer(), b(10)], terrain, options }, attack, [8], stands);

it.each([
  ['light', -1, 'lightCover'],
  ['heavy', -2, 'heavyCover'],
])('lowers a shot through %s cover', async (cover, penalty, option) => {
  const ruling = await shoot([strip(15, { cover })]);
  expect([ruling.by('cover', 'attack'), ruling.options]).toEqual([penalty, [option]]);
});

it('counts only the best piece', async () => {
  const ruling = await shoot([strip(14, { cover: 'light' }), strip(17, { cover: 'heavy' })], { heavyCover: 3 });
  expect([ruling.by('cover', 'attack'), ruling.options]).toEqual([-3, ['heavyCover']]);
});

it('ignores a piece within 1" of the shooter, and no farther', async () => {
  expect((await shoot([strip(12, { cover: 'heavy' })])).by('cover', 'attack')).toBe(0);
  expect((await shoot([strip(12.01, { cover: 'heavy' })])).by('cover', 'attack')).toBe(-2);
});

it('does not count against a charge', async () => {
  const ruling = await rule({ models: [a(), b(10)], terrain: [strip(15, { cover: 'heavy' })] }, charge, [7], stands);
  expect(ruling.by('cover', 'attack')).toBe(0);
});
