import { expect, it } from 'vitest';
import { armed, attack, b, pike, red, rifle, rule, shoot, wall } from '../dark-age/scene.ts';

const past = (...terrain) => shoot(rifle, 7, [], { terrain });
const solid = { blocksSight: true };

it('a piece across all nine lines breaks this rule alone', async () => {
  expect((await past(wall(14, solid, { depth: 1.1 }))).broken).toEqual(['sight']);
});

it('one clear line is enough', async () => {
  expect((await past(wall(14, solid, { y: 12.6 }))).status).toBe('pending');
});

it('two pieces block together, even where they only abut', async () => {
  expect((await past(wall(14, solid, { y: 13 }), { ...wall(14, solid, { y: 7 }), id: 'other' })).broken).toEqual([
    'sight',
  ]);
});

it('a piece that holds either center blocks nothing', async () => {
  expect((await past(wall(17, solid, { width: 3 }))).status).toBe('pending');
  expect((await past(wall(11, solid, { width: 3 }))).status).toBe('pending');
});

it('models in contact see each other', async () => {
  expect(
    (await rule({ models: [armed(pike), b()], terrain: [wall(10.5, solid, { width: 0.2 })] }, attack)).numbers,
  ).toEqual([10]);
});

it('models block sight only with the option, which is listed only when it decides', async () => {
  const screened = (y, modelsBlockSight) =>
    rule({ models: [armed(rifle), b(7), red('f', 14, y, { base: 50 })], options: { modelsBlockSight } }, attack);
  expect(await screened(10, false)).toMatchObject({ status: 'pending', options: ['modelsBlockSight'] });
  expect(await screened(10, true)).toMatchObject({ broken: ['sight'], options: ['modelsBlockSight'] });
  expect(await screened(11, true)).toMatchObject({ status: 'pending', options: [] });
});
