import { expect, it } from 'vitest';
import { post } from '../support/api.ts';
import { trooper } from '../support/games.ts';

const RAW = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;
const [ann, bob] = ['ann\u202e\u2066', 'bob\u200f\u061c\u2028'];
const board = {
  models: [trooper(ann, 'red\u202d', 10, { abilities: ['Odd\u202e'] }), trooper(bob, 'blue', 15)],
  terrain: [{ id: 'wall\u202e', cover: 'light', shape: { type: 'circle', x: 12.5, y: 10, radius: 1 } }],
  meta: { 'key\u009b': '\u009b2J\u0085\u007f' },
};
const request = { board, action: { type: 'attack', actor: ann, target: bob }, dice: { seed: '\u009b\u202e' } };

it.each([
  ['resolve', request],
  ['resolve', { ...request, '\u009b2J': 1, '\u202e': 1 }],
  ['check', request],
  ['odds', request],
  ['diagram', request],
  ['measure', { board, from: ann, to: bob }],
  ['legal-actions', { board }],
  ['validate', { board }],
])('%s lets no control character or direction control of a caller into its text', async (route, body) => {
  const { body: text } = await post(`/v1/dark-age/${route}?format=text`, body);
  expect(text).toContain('\\u202e');
  expect(text).not.toMatch(RAW);
});

it('text that is JSON, and the ids in a diagram, still mean what was sent', async () => {
  const { body: valid } = await post('/v1/dark-age/validate?format=text', { board });
  expect(JSON.parse(valid).board).toMatchObject(board);
  expect((await post('/v1/dark-age/diagram', { board })).body).toContain('data-model="ann&#x202e;&#x2066;"');
});
