import { expect, it } from 'vitest';
import { armed, attack, b, blue, flamer, mortar, rule, ruleAtVersion1, SOLID, wall } from './scene.ts';

const stops = { solidStopsAreas: true };
const behind = (weapon, options = undefined, piece = wall(14, SOLID)) => ({
  models: [armed(weapon), b(2), blue('c', 15, 10)],
  terrain: [piece],
  options,
});
const onTarget = { 'a.blast': { point: { x: 13, y: 10 } } };
const templates = [
  ['spray', flamer, [15], undefined],
  ['blast', mortar, [5], onTarget],
];

it.each(templates)('a %s passes through a wall, as a house ruling', async (_name, weapon, faces, choices) => {
  const { templates, options } = await rule(behind(weapon), attack, faces, choices);
  expect([templates[0].covers, options]).toEqual([['b', 'c'], ['solidStopsAreas']]);
});

it.each(templates)('by option a wall stops a %s, and a step says so', async (_name, weapon, faces, choices) => {
  const { templates, options, steps } = await rule(behind(weapon, stops), attack, faces, choices);
  expect([templates[0].covers, options]).toEqual([['b'], ['solidStopsAreas']]);
  expect(steps).toContainEqual(expect.objectContaining({ rule: 'sight', text: 'c is spared behind wall14.' }));
});

it.each([
  ['can be walked through', wall(14, { blocksSight: true })],
  ['can be seen over', wall(14, { movement: 'impassable' })],
  ['hides only part of the base', wall(14, SOLID, { depth: 0.2 })],
])('a piece that %s stops nothing', async (_how, piece) => {
  const { templates, options } = await rule(behind(flamer, stops, piece), attack, [15]);
  expect([templates[0].covers, options]).toEqual([['b', 'c'], []]);
});

it('a blast is judged from where it lands, not from its shooter', async () => {
  const board = { ...behind(mortar, stops), models: [{ ...armed(mortar), x: 3 }, b(2), blue('c', 15, 10)] };
  expect((await rule(board, attack, [18, 3, 360])).templates[0].covers).toEqual(['c']);
});

it('version 1 lets it through in silence', () => {
  expect(ruleAtVersion1(behind(flamer), attack, [15])).toMatchObject({ need: { purpose: 'to-hit' }, houseRulings: [] });
});

it('a blast that lands inside a wall reaches both sides, and under the option a step says why', async () => {
  const text = 'Nobody is spared behind wall14, since the area spreads from inside it.';
  const scattered = (options) => rule(behind(mortar, options), attack, [18, 2, 360]);
  const { templates, steps } = await scattered(stops);
  expect(templates[0].covers).toEqual(['b', 'c']);
  expect(steps).toContainEqual(expect.objectContaining({ rule: 'sight', text, terrain: ['wall14'] }));
  expect((await scattered()).steps).not.toContainEqual(expect.objectContaining({ text }));
});
