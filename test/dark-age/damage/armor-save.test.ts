import { expect, it } from 'vitest';
import { a, attack, b, rule, strike } from '../scene.ts';

const extraWound = { saveOnTwenty: 'extra-wound' };

it('the target rolls against its AR less the PW', async () => {
  expect((await strike({ pw: 6 }, [5], { stats: { ar: 18 } })).need).toMatchObject({
    purpose: 'save',
    side: 'blue',
    model: 'b',
    targetNumber: 12,
  });
});

it('a 20 costs 1 HP, or 2 with extra-wound, and lists the option either way', async () => {
  const [usual, older] = [await strike({}, [5, 20]), await strike({}, [5, 20], {}, extraWound)];
  expect([usual.hp('b'), older.hp('b')]).toEqual([2, 1]);
  expect([usual.options, older.options]).toEqual([['saveOnTwenty'], ['saveOnTwenty']]);
});

it('a 19 does not bring the option in', async () => {
  const ruling = await strike({}, [5, 19], {}, extraWound);
  expect([ruling.hp('b'), ruling.options]).toEqual([2, []]);
});

it('modifiers take PW no lower than 0', async () => {
  expect((await rule([a(), b()], { ...attack, modifiers: [{ stat: 'pw', value: -9 }] }, [5])).numbers).toEqual([
    10, 14,
  ]);
});
