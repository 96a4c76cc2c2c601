import { expect, it } from 'vitest';
import { a, attack, b, dodges, escapeTry, inState, rule, seek, send } from '../table.ts';

const paralyzed = inState('paralyzed');

it.each([attack, escapeTry, seek])('cannot $type', async (action) => {
  expect((await rule([a(paralyzed), b()], action)).broken).toEqual(['paralyzed']);
  expect((await rule([a(), b()], action)).broken).toEqual([]);
});

it('is not asked to react, and may not', async () => {
  expect((await rule([a(), b(0, paralyzed)], attack, [7])).status).toBe('resolved');
  expect((await rule([a(), b(0, paralyzed)], attack, [7], dodges)).broken).toEqual(['paralyzed']);
});

it('can still end its activation, and nothing else', async () => {
  const { body } = await send('legal-actions', {
    board: { models: [a(paralyzed), b(5)], turn: { round: 1, side: 'red' } },
  });
  expect([body.actions.map(({ action }) => action.type), body.moves]).toEqual([['end-activation'], []]);
});
