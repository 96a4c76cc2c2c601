import { expect, it } from 'vitest';
import { armed, attack, b, blue, rule, strike, sword } from '../scene.ts';

it('the target number is AS plus the DF of the target', async () => {
  expect((await strike({ as: 9 }, [], { stats: { df: 2 } })).need).toMatchObject({
    type: 'roll',
    purpose: 'to-hit',
    die: 20,
    count: 1,
    side: 'red',
    model: 'a',
    targetNumber: 11,
  });
});

it('each attack is resolved in full before the next: to hit, onHit, test, save, onWound', async () => {
  const worse = (stat) => [{ type: 'modifier', stat, value: -1, lasts: 'round' }];
  const ruling = await strike(
    { attacks: 2, onHit: worse('ps'), test: { stat: 'ps', onFail: worse('ar') }, onWound: worse('df') },
    [5, 15, 15, 5, 2, 2],
  );
  expect(ruling.purposes).toEqual(['to-hit', 'test', 'save', 'to-hit', 'test', 'save']);
  expect(ruling.numbers).toEqual([10, 11, 9, 9, 10, 9]);
});

it('later rolls go to nextTargets, and past its end the last one stands', async () => {
  const ruling = await rule(
    [armed({ ...sword, attacks: 3 }), b(), blue('c', 9, 10, { stats: { df: 1 } })],
    { ...attack, nextTargets: ['c'] },
    [15, 15, 15],
  );
  expect(ruling).toMatchObject({ targets: ['b', 'c', 'c'], numbers: [10, 7, 7] });
});

it('a later target out of reach makes the action illegal before any die', async () => {
  const ruling = await rule([armed({ ...sword, attacks: 2 }), b(), blue('c', 5, 10)], {
    ...attack,
    nextTargets: ['c'],
  });
  expect(ruling.broken).toEqual(['melee']);
});
