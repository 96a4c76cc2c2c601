import { expect, it } from 'vitest';
import { a, armed, attack, b, reply, rifle, rule } from '../dark-age/scene.ts';

it('an action needs its whole cost, and may take the last AP', async () => {
  expect((await rule([a({ state: { ap: 1 } }), b()], attack, [15])).state('a').ap).toBe(0);
  expect((await rule([a({ state: { ap: 0 } }), b()], attack)).broken).toEqual(['action-points']);
});

it('an illegal action rolls nothing and returns no board', async () => {
  const ruling = await rule([a(), b(3)], attack);
  expect([ruling.status, ruling.rolls, ruling.board]).toEqual(['illegal', [], undefined]);
});

it('check gives the cost even of an illegal action', async () => {
  expect(
    await reply('check', { board: { models: [armed(rifle), b(30)] }, action: { ...attack, aim: true } }),
  ).toMatchObject({ status: 'illegal', ap: 2 });
});
