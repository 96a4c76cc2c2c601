import { expect, it } from 'vitest';
import { a, attack, b, charge, rule } from '../table.ts';

const absent = [
  ['a friend', { side: 'red' }],
  ['a removed model', { state: { removed: true } }],
  ['a reserve', { x: undefined, y: undefined }],
];

it.each(absent)('refuses an attack or a charge on %s', async (_, card) => {
  expect((await rule([a(), b(0, card)], attack)).broken).toEqual(['targeting']);
  expect((await rule([a(), b(4, card)], charge)).broken).toEqual(['targeting']);
});

it('refuses a charge on oneself under this rule alone', async () => {
  expect((await rule([a()], { ...charge, target: 'a' })).broken).toEqual(['targeting']);
});
