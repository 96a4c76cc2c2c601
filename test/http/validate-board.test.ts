import { expect, test } from 'vitest';
import { post } from '../support/api.ts';

const stats = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 2 };
const validate = (...models) => post('/v1/dark-age/validate', { board: { models } });

test('a board typed loosely comes back clean, with AP and health filled in', async () => {
  const { body } = await validate({ ID: 'guard', side: 'red', X: '10', y: 10, name: null, stats });
  expect(body.board.models).toEqual([{ id: 'guard', side: 'red', x: 10, y: 10, stats, state: { hp: 2, ap: 3 } }]);
});

test('a board that no rule could read is refused, with the model at fault', async () => {
  const guard = { id: 'guard', side: 'red', x: 10, y: 10, stats };
  const { status, body } = await validate(guard, { ...guard, id: 'raider', x: 10.5 });
  expect([status, body.code, body.errors[0].pointer]).toEqual([422, 'invalid-board', '/board/models/1']);
});

const onSides = (...sides) => sides.map((side, index) => ({ id: `guard${index}`, side, stats }));

test.each([
  ['red', 'Red'],
  ['red', 'red '],
  ['red team', 'red\u00a0 team'],
  ['красный', 'КРАСНЫИ\u0306'],
  ['red', 'ｒｅｄ'],
])('beside the side %j, %j is refused, unless sides lists both', async (first, later) => {
  const models = onSides(first, 'blue', later, later);
  const { status, body } = await validate(...models);
  expect([status, body.code, body.errors]).toMatchObject([422, 'invalid-board', [{ pointer: '/board/models/2/side' }]]);
  const sides = [first, 'blue', later].map((id) => ({ id }));
  expect((await post('/v1/dark-age/validate', { board: { models, sides } })).status).toBe(200);
});

test('side ids that differ by a letter or an accent are two sides', async () => {
  expect((await validate(...onSides('red', 'réd', 'red2'))).status).toBe(200);
});
