import { expect, it } from 'vitest';
import { a, attack, b, rule, send, stands, walkTo } from '../table.ts';

const zigzag = (x) => ({
  type: 'walk',
  actor: 'a',
  path: [
    { x: 10, y: 14 },
    { x, y: 14 },
  ],
});

it('takes any path as long as the Walk, for 1 AP', async () => {
  expect((await rule([a()], zigzag(14))).model('a')).toMatchObject({ x: 14, y: 14, state: { ap: 3, moved: ['walk'] } });
  expect((await rule([a()], zigzag(14.01))).broken).toEqual(['movement']);
});

it('may end in contact, with no attack and no bonus', async () => {
  const walked = await rule([a(), b(5)], walkTo(15));
  expect(walked.purposes).toEqual([]);
  expect((await rule(walked.board, attack, [5], stands)).rollsFor('attack')[0].total).toBe(10);
});

it('needs a destination', async () => {
  const { body } = await send('resolve', { board: { models: [a()] }, action: { type: 'walk', actor: 'a' } });
  expect(body.errors).toMatchObject([{ pointer: '/action/to' }]);
});
