import { expect, it } from 'vitest';
import { a, b, rule } from '../table.ts';

const place = (x) => rule([a({ x: undefined, y: undefined }), b()], { type: 'place', actor: 'a', to: { x, y: 10 } });

it('sets a reserve down at no cost, clear of enemies', async () => {
  expect((await place(5)).model('a')).toMatchObject({ x: 5, state: { ap: 4 } });
  expect((await place(10)).broken).toEqual(['deployment']);
});
