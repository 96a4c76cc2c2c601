import { expect, it } from 'vitest';
import { a, b, blue, charge, moveTo, red, rule } from '../scene.ts';

it('an engaged model pays 1 AP more to move, and the option is listed', async () => {
  const ruling = await rule([a(), b()], moveTo(8));
  expect(ruling.state('a').ap).toBe(1);
  expect(ruling.houseRulings).toEqual([{ rule: 'break-away', option: 'breakAwayAp', value: 1 }]);
});

it('the option sets the price, which is paid once for any number of enemies', async () => {
  for (const breakAwayAp of [0, 2]) {
    const ruling = await rule({ models: [a(), b(), blue('c', 10, 11)], options: { breakAwayAp } }, moveTo(8));
    expect([ruling.state('a').ap, ruling.options]).toEqual([2 - breakAwayAp, ['breakAwayAp']]);
  }
});

it('a charge out of one melee into another pays too', async () => {
  expect((await rule([a(), b(), blue('c', 7, 10)], { ...charge, target: 'c' }, [15])).state('a').ap).toBe(1);
});

it('too few AP break action-points, not this rule', async () => {
  expect(await rule([a({ state: { ap: 1 } }), b()], moveTo(8))).toMatchObject({
    broken: ['action-points'],
    options: ['breakAwayAp'],
  });
});

it('touching a friend costs nothing', async () => {
  const ruling = await rule([a(), red('f', 11, 10)], moveTo(8));
  expect([ruling.state('a').ap, ruling.options]).toEqual([2, []]);
});
