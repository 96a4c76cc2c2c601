import { expect, it } from 'vitest';
import { a, b, charge, escapeTry, model, rule, runTo, walkTo } from '../table.ts';

it.each([walkTo(5), runTo(5), { ...charge, target: 'c' }])(
  'holds an engaged model that would $type',
  async (action) => {
    expect((await rule([a(), b(), model('c', 'blue', 4, 10)], action)).broken).toEqual(['escape']);
  },
);

it('frees it on a 6, for 1 AP, and moves nothing', async () => {
  const ruling = await rule([a(), b()], escapeTry, [6]);
  expect(ruling.rollsFor('escape')).toMatchObject([{ targetNumber: 6, outcome: 'pass' }]);
  expect(ruling.model('a')).toMatchObject({ x: 10, state: { ap: 3, escaped: true } });
  expect((await rule(ruling.board, walkTo(5))).status).toBe('resolved');
});

it('fails on a 5, and may be tried again', async () => {
  const failed = await rule([a(), b()], escapeTry, [5]);
  expect(failed.model('a').state.escaped).toBeUndefined();
  expect((await rule(failed.board, escapeTry, [9])).model('a').state).toMatchObject({ ap: 2, escaped: true });
});

it('is only for an engaged model', async () => {
  expect((await rule([a(), b(0, { side: 'red' })], escapeTry)).broken).toEqual(['escape']);
});
