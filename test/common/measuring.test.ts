import { expect, it } from 'vitest';
import { a, armed, attack, b, blue, reply, rifle, rule, shoot } from '../dark-age/scene.ts';

const measure = (models, to = { to: 'b' }) => reply('measure', { board: { models }, from: 'a', ...to });

it('distance runs from edge to edge, or to a point, and a base is 30 mm by default', async () => {
  expect((await measure([a({ base: 50.8 }), b(5)])).distance).toBe(4.5);
  expect((await measure([a({ base: undefined }), b(5, { base: undefined })])).distance).toBe(4.82);
  expect((await measure([a()], { point: { x: 13, y: 14 } })).distance).toBe(4.5);
});

it('it is rounded to 0.01" before it is compared', async () => {
  expect((await shoot({ ...rifle, rn: 6 }, 6.004)).status).toBe('pending');
  expect((await shoot({ ...rifle, rn: 6 }, 6.006)).violations).toMatchObject([{ measured: 6.01 }]);
});

it('exactly 6" is within 6" in every direction', async () => {
  for (let degrees = 0; degrees < 360; degrees += 23) {
    const [x, y] = [Math.cos, Math.sin].map((part) => 10 + 7 * part((degrees * Math.PI) / 180));
    expect((await rule([armed({ ...rifle, rn: 6 }), blue('b', x, y)], attack)).status).toBe('pending');
  }
});
