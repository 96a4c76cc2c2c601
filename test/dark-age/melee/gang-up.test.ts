import { expect, it } from 'vitest';
import { a, armed, attack, b, blue, green, red, rule, sword } from '../scene.ts';

const friends = [red('f', 12, 10), red('g', 11, 11)];

it('each other friend touching the target adds 1 to AS and PW', async () => {
  const ruling = await rule([a(), b(), ...friends], attack, [12, 8]);
  expect([ruling.numbers, ruling.by('gang-up', 'to-hit'), ruling.by('gang-up', 'save')]).toEqual([[12, 8], 2, -2]);
});

it('a friend that is near, dead, or touching only the attacker adds nothing, nor does a third side', async () => {
  const bystanders = [
    red('f', 12.06, 10),
    red('g', 11, 11, { state: { removed: true } }),
    red('h', 9, 10),
    green('i', 11, 9),
  ];
  expect((await rule([a(), b(), ...bystanders], attack)).numbers).toEqual([10]);
});

it('it is counted for each target', async () => {
  const ruling = await rule(
    [armed({ ...sword, attacks: 2 }), b(), blue('c', 9, 10), ...friends],
    { ...attack, nextTargets: ['c'] },
    [15, 15],
  );
  expect(ruling.numbers).toEqual([12, 10]);
});
