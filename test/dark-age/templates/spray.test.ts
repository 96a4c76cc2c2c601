import { expect, it } from 'vitest';
import { armed, attack, b, blue, flamer, red, rule, shoot, wall } from '../scene.ts';

const line = [armed(flamer), b(5), blue('far', 18, 10, { stats: { df: 1 } }), red('near', 12, 10.5)];

it('it rolls at the target, then at each other covered model, nearest first, against its own DF', async () => {
  const ruling = await rule(line, attack, [15, 5, 2, 15]);
  expect(ruling).toMatchObject({
    templates: [{ shape: 'spray', direction: 0, covers: ['near', 'b', 'far'] }],
    targets: ['b', 'near', 'far'],
    numbers: [10, 10, 10, 7],
  });
});

it('range and cover give no penalty, and their options are not listed', async () => {
  const terrain = [wall(11, { cover: 'light' }), wall(14, { cover: 'heavy' })];
  expect(await shoot(flamer, 8, [15], { terrain })).toMatchObject({ numbers: [10], options: [] });
});

it('only the first roll is aimed or can malfunction', async () => {
  const ruling = await rule(line, { ...attack, aim: true }, [15, 20, 18]);
  expect(ruling).toMatchObject({ numbers: [12, 10, 7], outcomes: ['miss', 'miss', 'miss'] });
});

it('no roll is critical', async () => {
  expect((await rule(line, attack, [1, 2, 1, 2, 15])).outcomes).toEqual(['hit', 'pass', 'hit', 'pass', 'miss']);
});

it('shooting into melee counts for each model rolled against', async () => {
  const ruling = await rule([armed(flamer), b(5), blue('c', 13, 11.1), red('f', 13, 12.1)], attack, [15, 15]);
  expect(ruling).toMatchObject({ targets: ['b', 'c'], numbers: [10, 8] });
});

it('the death of the target does not spare the others', async () => {
  expect(
    (await rule([armed(flamer), b(5, { state: { hp: 1 } }), blue('c', 18, 10)], attack, [5, 15, 15])).targets,
  ).toEqual(['b', 'c']);
});

it('it is a shot: not while engaged, and not without sight', async () => {
  expect((await shoot(flamer, 0)).broken).toEqual(['ranged']);
  expect((await shoot(flamer, 5, [], { terrain: [wall(13, { blocksSight: true })] })).broken).toEqual(['sight']);
});
