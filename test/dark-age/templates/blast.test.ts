import { expect, it } from 'vitest';
import { a, armed, attack, b, blue, green, mortar, red, rifle, rule, shoot, wall } from '../scene.ts';

const centered = (x, y) => ({ point: { x, y } });
const atPoint = { type: 'attack', actor: 'a', point: { x: 20, y: 10 } };

it('a hit asks the attacker where on the base of the target to center it', async () => {
  expect((await shoot(mortar, 9, [5])).need).toMatchObject({
    type: 'choice',
    id: 'a.blast',
    side: 'red',
    within: { x: 20, y: 10, radius: 0.5 },
    default: centered(20, 10),
  });
});

it('everyone that it touches takes one hit, friend or enemy, nearest the shooter first', async () => {
  const models = [armed(mortar), b(9), blue('edge', 22.5, 10), red('f', 18, 10), blue('clear', 20, 12.51)];
  const ruling = await rule(models, attack, [1, 15, 2, 15], { 'a.blast': centered(20, 10) });
  expect(ruling).toMatchObject({
    templates: [{ shape: 'blast', covers: ['f', 'b', 'edge'] }],
    savers: ['f', 'b', 'edge'],
    options: [],
  });
  expect(['f', 'b', 'edge'].map(ruling.hp)).toEqual([2, 3, 2]);
});

it('the center may be on the rim of the base but not beyond it', async () => {
  const placing = (x, faces) =>
    rule([armed(mortar), b(9), blue('c', 23, 10)], attack, faces, { 'a.blast': centered(x, 10) });
  expect((await placing(20.5, [5, 2, 2])).savers).toEqual(['b', 'c']);
  expect((await placing(20.51, [5])).broken).toEqual(['blast']);
});

it('the shooter can be under its own blast', async () => {
  expect((await rule([armed(mortar), b(1)], attack, [5, 2, 2], { 'a.blast': centered(12, 10) })).savers).toEqual([
    'a',
    'b',
  ]);
});

it('a second blast of the action is a second choice', async () => {
  expect(
    (await rule([armed({ ...mortar, attacks: 2 }), b(9)], attack, [5, 2, 5], { 'a.blast': centered(20, 10) })).need.id,
  ).toBe('a.blast.2');
});

it('a point has DF 0, takes range, cover and aim, and scatters even on a hit', async () => {
  const ruling = await rule(
    { models: [armed(mortar)], terrain: [wall(15, { cover: 'light' })] },
    { ...atPoint, aim: true },
    [1, 2, 90],
  );
  expect(ruling).toMatchObject({
    numbers: [6],
    purposes: ['to-hit', 'scatter', 'direction'],
    templates: [{ center: { x: 20, y: 11 } }],
  });
});

it('a point must be in range and in sight, and only a blast can be aimed at one', async () => {
  expect((await rule([armed({ ...mortar, rn: 9.49 })], atPoint)).broken).toEqual(['ranged']);
  expect((await rule({ models: [armed(mortar)], terrain: [wall(15, { blocksSight: true })] }, atPoint)).broken).toEqual(
    ['sight'],
  );
  expect((await rule([armed(rifle)], atPoint)).broken).toEqual(['blast']);
});

it('on a malfunction the opponent centers it on the shooter, in place of the usual hit', async () => {
  const models = [armed(mortar), green('g', 30, 30), b(9), red('f', 7, 10)];
  expect((await rule(models, attack, [19])).need).toMatchObject({
    id: 'a.misfire',
    side: 'blue',
    within: { x: 10, y: 10 },
  });
  expect(await rule(models, attack, [19, 2, 2], { 'a.misfire': centered(9.5, 10) })).toMatchObject({
    status: 'resolved',
    savers: ['a', 'f'],
  });
});

it('a shot at a point that malfunctions does not scatter', async () => {
  expect((await rule([armed(mortar), b(20)], atPoint, [20, 2], { 'a.misfire': centered(10, 10) })).purposes).toEqual([
    'to-hit',
    'save',
  ]);
});

it('a blast that kills its shooter still hits the rest', async () => {
  const ruling = await rule([a({ weapons: [mortar], state: { hp: 1 } }), b(9), red('f', 8, 10)], attack, [19, 15, 15], {
    'a.misfire': centered(10, 10),
  });
  expect([ruling.hp('a'), ruling.hp('f')]).toEqual([0, 2]);
});

it('a misfire at a point is placed by the first other side that has a model left', async () => {
  const models = [armed(mortar), b(20, { state: { removed: true } }), green('g', 30, 30)];
  expect((await rule(models, atPoint, [20])).need).toMatchObject({ id: 'a.misfire', side: 'green' });
});
