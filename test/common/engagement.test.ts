import { expect, it } from 'vitest';
import { a, b, green, moveTo, rule } from '../dark-age/scene.ts';
import { post } from '../support/api.ts';

const measure = (gap) => post('/v1/dark-age/measure', { board: { models: [a(), b(gap)] }, from: 'a', to: 'b' });

it('a gap from -0.05" to 0.05" is contact, at distance 0', async () => {
  for (const gap of [-0.05, 0, 0.05]) {
    expect((await measure(gap)).body).toMatchObject({ contact: true, distance: 0 });
  }
  expect((await measure(0.06)).body).toMatchObject({ contact: false, distance: 0.06 });
});

it('a deeper overlap is refused', async () => {
  expect((await measure(-0.06)).status).toBe(422);
});

it('a model of any other side engages', async () => {
  expect((await rule([a(), green('g', 11.05, 10)], moveTo(8))).state('a').ap).toBe(1);
  expect((await rule([a(), green('g', 11.06, 10)], moveTo(8))).state('a').ap).toBe(2);
});
