import { expect, it } from 'vitest';
import { armed, attack, b, blue, charge, green, red, rule, wall, wound } from '../scene.ts';

const scythe = (fields = {}) => armed({ id: 'scythe', as: 6, pw: 8, pattern: { type: 'arc' }, ...fields });
const crowd = [b(1.5), blue('far', 7, 10), blue('near', 10, 11), blue('out', 10, 6.99), red('f', 9.2, 9.2)];
const misses = (count) => Array(count).fill(15);

it('it strikes the target, then every other enemy within 2", nearest first, at 2 PW less each', async () => {
  const ruling = await rule([scythe(), ...crowd], attack, [5, 2, 5, 2, 5, 2]);
  expect(ruling).toMatchObject({ targets: ['b', 'near', 'far'], numbers: [10, 6, 10, 8, 10, 10] });
});

it('nextTargets go before the rest, and must be in reach', async () => {
  expect((await rule([scythe(), ...crowd], { ...attack, nextTargets: ['far', 'b'] }, misses(3))).targets).toEqual([
    'b',
    'far',
    'near',
  ]);
  expect((await rule([scythe(), ...crowd], { ...attack, nextTargets: ['out'] })).broken).toEqual(['reach']);
});

it('a miss uses up PW too, and the sweep stops before PW 0', async () => {
  expect((await rule([scythe({ pw: 4 }), ...crowd], attack, misses(2))).status).toBe('resolved');
  expect((await rule([scythe({ pw: 5 }), ...crowd], attack, [15, 15, 5])).numbers).toEqual([10, 10, 10, 13]);
});

it('gang-up against the next target keeps the sweep going', async () => {
  expect((await rule([scythe({ pw: 4 }), ...crowd, red('g', 6, 10)], attack, [15, 15, 5])).numbers).toEqual([
    10, 10, 11, 13,
  ]);
});

it('it does not pass over a target to one that gang-up would allow', async () => {
  expect(
    (await rule([scythe({ pw: 2 }), ...crowd, red('g', 6, 10), red('h', 7, 11), red('i', 7, 9)], attack, misses(1)))
      .status,
  ).toBe('resolved');
});

it('a weapon with special rules goes on, at PW 0 and no lower', async () => {
  for (const special of [{ abilities: ['Stun'] }, { onHit: [{ type: 'panic' }] }, { onWound: [wound(1)] }]) {
    expect((await rule([scythe({ pw: 1, ...special }), ...crowd], attack, [15, 15, 5])).numbers).toEqual([
      10, 10, 10, 14,
    ]);
  }
});

it('a charge makes the whole sweep with its bonus, even short of contact', async () => {
  const ruling = await rule([scythe({ pw: 2 }), b(5), blue('c', 14, 12.5)], charge, [5, 2, 5, 2]);
  expect(ruling).toMatchObject({ targets: ['b', 'c'], numbers: [11, 11, 11, 13] });
});

it('it passes over an enemy that it cannot see, and takes in a third side', async () => {
  const terrain = [wall(8.5, { blocksSight: true })];
  expect(
    (await rule({ models: [scythe(), b(), blue('hidden', 7.5, 10), green('g', 10, 12)], terrain }, attack, misses(2)))
      .targets,
  ).toEqual(['b', 'g']);
});

it('the death of the target does not end the sweep', async () => {
  expect((await rule([scythe(), b(0, { state: { hp: 1 } }), blue('c', 9, 10)], attack, [1, 15])).targets).toEqual([
    'b',
    'c',
  ]);
});
