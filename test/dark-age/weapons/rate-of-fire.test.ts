import { expect, it } from 'vitest';
import { a, armed, attack, b, charge, playOut, rifle, rule, sword } from '../scene.ts';

const gunner = (weapon) => [armed({ ...rifle, ...weapon }), b(3)];

it('RF counts actions, not attack rolls', async () => {
  const volley = [attack, [15, 15]];
  const ruling = await playOut(gunner({ rf: 2, attacks: 2 }), volley, volley);
  expect(ruling.state('a').used).toEqual({ rifle: 2 });
  expect((await rule(ruling.board, attack)).broken).toEqual(['rate-of-fire']);
});

it('a weapon without RF is limited only by AP', async () => {
  expect((await rule([a({ state: { used: { sword: 9 } } }), b()], attack, [15])).state('a').used).toEqual({
    sword: 10,
  });
});

it('a charge is a use, and needs one', async () => {
  const ruling = await rule([armed({ ...sword, rf: 1 }), b(2)], charge, [15]);
  expect((await rule(ruling.board, attack)).broken).toEqual(['rate-of-fire']);
  expect(
    (await rule([a({ weapons: [{ ...sword, rf: 1 }], state: { used: { sword: 1 } } }), b(2)], charge)).broken,
  ).toEqual(['rate-of-fire']);
});

it('a weapon may have any id', async () => {
  for (const id of ['__proto__', 'constructor', 'меч']) {
    const ruling = await playOut(gunner({ id, rf: 1 }), [attack, [15]]);
    expect(Object.entries(ruling.state('a').used)).toEqual([[id, 1]]);
    expect((await rule(ruling.board, attack)).broken).toEqual(['rate-of-fire']);
  }
});
