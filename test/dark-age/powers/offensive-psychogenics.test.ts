import { expect, it } from 'vitest';
import { post } from '../../support/api.ts';
import { armed, attack, b, shoot, strike, wall, wound } from '../scene.ts';

const dread = {
  id: 'dread',
  as: 8,
  rn: 12,
  psychogenic: true,
  test: { stat: 'ps', modifier: -3, onFail: [{ type: 'panic' }] },
};

it('it takes range and cover like any shot, and cannot be shot while engaged', async () => {
  expect((await shoot(dread, 10, [], { terrain: [wall(15, { cover: 'light' })] })).numbers).toEqual([8]);
  expect((await shoot(dread, 0)).broken).toEqual(['ranged']);
});

it('a model that is hit tests the stat with its modifier, and suffers onFail if it fails', async () => {
  const ruling = await shoot(dread, 3, [5, 10]);
  expect(ruling.rollsFor('test')).toMatchObject([{ model: 'b', targetNumber: 9 }]);
  expect(ruling.state('b')).toMatchObject({ hp: 3, morale: 'panic' });
  expect((await shoot(dread, 3, [5, 9])).state('b')).toEqual({ hp: 3, ap: 3 });
});

it('a miss forces no test', async () => {
  expect((await shoot(dread, 3, [13])).status).toBe('resolved');
});

it('without PW there is no save and no wound, even on a 1', async () => {
  const ruling = await shoot({ ...dread, onWound: [wound(1)] }, 3, [1, 2]);
  expect(ruling.hp('b')).toBe(3);
});

it('any weapon can test any stat, before the save, and on a critical hit too', async () => {
  const test = { stat: 'ar', onFail: [wound(1)] };
  expect(await strike({ test }, [5, 15, 15])).toMatchObject({
    purposes: ['to-hit', 'test', 'save'],
    numbers: [10, 14, 10],
  });
  expect((await strike({ test }, [1, 15])).hp('b')).toBe(1);
});

it('a weapon with neither PW nor a test is refused', async () => {
  const { status, body } = await post('/v1/dark-age/resolve', {
    board: { models: [armed({ id: 'w', as: 5 }), b()] },
    action: attack,
  });
  expect([status, body.errors[0].pointer]).toEqual([422, '/board/models/0/weapons/0/pw']);
});
