import { expect, it } from 'vitest';
import {
  a,
  armed,
  attack,
  b,
  blue,
  charge,
  effect,
  inReserve,
  moveTo,
  pike,
  red,
  rifle,
  rule,
  sword,
  wound,
} from '../dark-age/scene.ts';

const dead = { state: { removed: true } };

it('a model that is removed or in reserve does not act, and that is its only fault', async () => {
  expect((await rule([a(dead), b(9)], attack)).broken).toEqual(['targeting']);
  expect((await rule([inReserve(a()), b()], moveTo(30))).broken).toEqual(['targeting']);
});

it('nor is it a target', async () => {
  for (const target of [b(9, dead), inReserve(b())]) {
    for (const action of [attack, charge, effect('b', wound(1))]) {
      expect((await rule([a(), target], action)).broken).toEqual(['targeting']);
    }
  }
});

it('attacks and charges target enemies', async () => {
  expect((await rule([a(), red('b', 11, 10)], attack)).broken).toEqual(['targeting']);
  expect((await rule([a(), red('b', 13, 10)], charge)).broken).toEqual(['targeting']);
  expect((await rule([armed(rifle)], { ...attack, target: 'a' })).broken).toEqual(['targeting']);
  expect(
    (await rule([armed({ ...sword, attacks: 2 }), b(), red('f', 9, 10)], { ...attack, nextTargets: ['f'] })).broken,
  ).toEqual(['targeting']);
});

it('a model may have any id', async () => {
  const models = [red('__proto__', 10, 10, { weapons: [sword, pike] }), blue('constructor', 13, 10)];
  const ruling = await rule(models, { type: 'charge', actor: '__proto__', target: 'constructor' }, [5, 15], {
    '__proto__.weapon': 'pike',
  });
  expect([ruling.hp('constructor'), ruling.state('__proto__').charged]).toEqual([2, ['constructor']]);
});
