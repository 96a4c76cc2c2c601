import { expect, it } from 'vitest';
import { a, act, rule, strike } from '../scene.ts';

it('a die equal to the target number succeeds, and one higher fails', async () => {
  expect((await strike({}, [10, 10])).outcomes).toEqual(['hit', 'pass']);
  expect((await strike({}, [11])).outcomes).toEqual(['miss']);
  expect((await strike({}, [10, 11])).outcomes).toEqual(['hit', 'fail']);
});

it('a 1 hits and saves against a target number below 1', async () => {
  expect(await strike({ as: 0, pw: 30 }, [1, 1], { stats: { df: 0 } }, { criticalHit: 'ordinary' })).toMatchObject({
    numbers: [0, -16],
    outcomes: ['hit', 'pass'],
  });
});

it('a 20 misses and fails a save against a target number over 20', async () => {
  expect((await strike({ as: 20 }, [20])).outcomes).toEqual(['miss']);
  expect((await strike({ as: 20 }, [19, 20], { stats: { ar: 30 } })).outcomes).toEqual(['hit', 'fail']);
});

it('a 20 fails any other test, and a 1 passes it', async () => {
  const rally = (ps, face) => rule([a({ stats: { ps }, state: { morale: 'panic' } })], act('rally'), [face]);
  expect((await rally(30, 20)).outcomes).toEqual(['fail']);
  expect((await rally(0, 1)).outcomes).toEqual(['pass']);
});
