import { expect, it } from 'vitest';
import { a, armed, b, blue, charge, moveTo, rifle, rule, sword, wall } from '../scene.ts';

const axe = { id: 'axe', as: 1, pw: 8 };

it('it moves straight into contact and attacks at +1 AS and +1 PW, all for 1 AP', async () => {
  const ruling = await rule([armed({ ...sword, attacks: 2 }), b(4)], charge, [11, 10, 12]);
  expect(ruling.numbers).toEqual([11, 9, 11]);
  expect(ruling.model('a')).toMatchObject({ x: 14, y: 10, state: { ap: 2, charged: ['b'] } });
});

it('too far breaks movement alone, since the attack is judged as if it had arrived', async () => {
  expect((await rule([a(), b(4.1)], charge)).broken).toEqual(['movement']);
  expect((await rule([a({ state: { ap: 0 } }), b(9)], charge)).broken).toEqual(['action-points', 'movement']);
});

it('a path can go round what blocks the straight line, and must end in contact', async () => {
  const board = {
    models: [a({ stats: { mv: 8 } }), b(3)],
    terrain: [wall(12, { movement: 'impassable' }, { depth: 1 })],
  };
  const by = (...path) => rule(board, { ...charge, path });
  expect((await by({ x: 13, y: 10 })).broken).toEqual(['movement']);
  expect((await by({ x: 12, y: 12 }, { x: 14, y: 11 })).numbers).toEqual([11]);
  expect((await by({ x: 12, y: 12 })).broken).toEqual(['charge']);
});

it('it cannot pick a ranged weapon, and takes the only melee group unasked', async () => {
  expect((await rule([armed(rifle, sword), b(3)], { ...charge, weapon: 'rifle' })).broken).toEqual(['charge']);
  expect((await rule([armed(rifle), b(3)], charge)).broken).toEqual(['charge']);
  expect((await rule([armed(rifle, sword), b(3)], charge)).numbers).toEqual([11]);
  expect((await rule([armed(rifle, sword, axe), b(3)], charge)).offered).toEqual(['sword', 'axe']);
});

it('a plain move that ends in contact is a charge', async () => {
  const ruling = await rule([a(), b(3)], moveTo(13), [11, 10]);
  expect([ruling.numbers, ruling.state('a').ap]).toEqual([[11, 9], 2]);
});

it('a move that touches several enemies chooses its target, then its weapon', async () => {
  const models = [armed(sword, axe), blue('c', 13, 11), b(3)];
  expect(await rule(models, moveTo(13))).toMatchObject({
    need: { id: 'a.target', default: { option: 'c' } },
    offered: ['c', 'b'],
  });
  expect((await rule(models, moveTo(13), [], { 'a.target': 'b' })).need.id).toBe('a.weapon');
  expect(await rule(models, moveTo(13), [15], { 'a.target': 'b', 'a.weapon': 'axe' })).toMatchObject({
    targets: ['b'],
    numbers: [6],
  });
  expect((await rule(models, moveTo(13), [], { 'a.target': 'a' })).status).toBe('illegal');
});

it('with no usable melee weapon a move into contact is only a move', async () => {
  for (const mover of [armed(rifle), a({ weapons: [{ ...sword, rf: 1 }], state: { used: { sword: 1 } } })]) {
    expect(await rule([mover, b(3)], moveTo(13))).toMatchObject({ status: 'resolved', purposes: [] });
  }
});

it('an enemy touched when the move began cannot be charged', async () => {
  expect((await rule([a(), b()], charge)).broken).toEqual(['charge']);
  expect(
    await rule([a(), b()], {
      type: 'move',
      actor: 'a',
      path: [
        { x: 9, y: 10 },
        { x: 10, y: 10 },
      ],
    }),
  ).toMatchObject({ status: 'resolved', purposes: [] });
});

it('without a reach weapon it may charge the same enemy again', async () => {
  expect((await rule([a({ state: { charged: ['b'] } }), b(2)], charge, [15])).state('a').charged).toEqual(['b']);
});

it('later rolls may go to another enemy that it reaches, with the bonus', async () => {
  const ruling = await rule(
    [armed({ ...sword, attacks: 2 }), b(3), blue('c', 13, 11)],
    { ...charge, nextTargets: ['c'] },
    [15, 15],
  );
  expect(ruling).toMatchObject({ targets: ['b', 'c'], numbers: [11, 11] });
});
