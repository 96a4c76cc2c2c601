import { expect, it } from 'vitest';
import { armed, attack, b, blue, green, red, rifle, rule, shoot, wall } from '../scene.ts';

it('exactly the range is in range, and 0.01" more is not', async () => {
  expect((await shoot(rifle, 16)).status).toBe('pending');
  expect((await shoot(rifle, 16.01)).violations).toMatchObject([{ rule: 'ranged', measured: 16.01, limit: 16 }]);
});

it('an engaged model shoots neither the enemy that it touches nor another', async () => {
  expect((await shoot(rifle, 0)).broken).toEqual(['ranged']);
  expect((await rule([armed(rifle), b(3), green('g', 9, 10)], attack)).broken).toEqual(['ranged']);
});

it('touching a friend does not stop a shot', async () => {
  expect((await rule([armed(rifle), b(3), red('f', 9, 10)], attack)).numbers).toEqual([12]);
});

it('being engaged, too far and blind are three faults', async () => {
  const ruling = await rule(
    { models: [armed(rifle), b(20), blue('c', 9, 10)], terrain: [wall(15, { blocksSight: true })] },
    attack,
  );
  expect(ruling.violations.map(({ rule: id }) => id)).toEqual(['ranged', 'ranged', 'sight']);
});
