import { expect, it } from 'vitest';
import { armed, attack, b, blue, green, red, rifle, rule } from '../scene.ts';

it('each friend of the shooter touching the target is -2 AS, and gives no gang-up', async () => {
  const ruling = await rule([armed(rifle), b(3), red('f', 15, 10), red('g', 14, 11)], attack, [8, 2]);
  expect([ruling.numbers, ruling.by('shooting-into-melee', 'to-hit')]).toEqual([[8, 9], -4]);
});

it('models of other sides touching the target cost nothing', async () => {
  expect((await rule([armed(rifle), b(3), blue('c', 15, 10), green('g', 14, 11)], attack)).numbers).toEqual([12]);
});

it('a miss does not hit the friend', async () => {
  expect(await rule([armed(rifle), b(3), red('f', 15, 10)], attack, [11])).toMatchObject({
    status: 'resolved',
    savers: [],
  });
});
