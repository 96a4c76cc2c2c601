import { expect, it } from 'vitest';
import {
  a,
  archer,
  attack,
  b,
  charge,
  escapeTry,
  lifeOf,
  rule,
  seek,
  send,
  special,
  stands,
  use,
  withSpecial,
} from '../table.ts';

const strike = withSpecial(attack);

it('pays its own AP, and adds its bonuses', async () => {
  const ruling = await rule(
    [a(special('attack', { ap: 3, attack: 1, damage: 2, armor: -1 })), b()],
    strike,
    [5],
    stands,
  );
  expect([ruling.by('specials', 'attack'), lifeOf(ruling), ruling.model('a').state.ap]).toEqual([1, 7, 1]);
});

it('does nothing unless it is named', async () => {
  expect(lifeOf(await rule([a(special('attack', { damage: 9 })), b()], attack, [5], stands))).toBe(11);
});

it('takes Armor no lower than 0', async () => {
  expect(lifeOf(await rule([a(special('attack', { armor: -9 })), b()], strike, [5], stands))).toBe(9);
});

it('keeps the best of its dice', async () => {
  const ruling = await rule([a(special('attack', { dice: 3 })), b()], strike, [2, 8, 3], stands);
  expect(ruling.rollsFor('attack')).toMatchObject([{ faces: [2, 8, 3], total: 13 }]);
});

it('shoots to its own range, and not in contact', async () => {
  const caster = a(special('ranged', { range: 10 }));
  expect(lifeOf(await rule([caster, b(10)], strike, [7], stands))).toBe(9);
  expect((await rule([caster, b(10.1)], strike)).broken).toEqual(['attack']);
  expect((await rule([caster, b()], strike)).broken).toEqual(['ranged']);
});

it('does not turn a melee special into a shot', async () => {
  expect((await rule([archer(special('attack')), b(5)], strike)).broken).toEqual(['specials']);
});

it('charges to its own range, whatever the option for a basic charge', async () => {
  const ruling = await rule([a(special('charge', { ap: 4, range: 15 })), b(15)], withSpecial(charge), [3], stands);
  expect([ruling.by('charge', 'attack'), ruling.model('a').state.ap, ruling.options]).toEqual([2, 0, []]);
});

it.each([
  [escapeTry, 4],
  [seek, 6],
])('lowers the face needed by its roll bonus: %j', async (action, targetNumber) => {
  const ruling = await rule([a(special(action.type, { roll: 2, dice: 2 })), b()], withSpecial(action), [
    1,
    targetNumber,
  ]);
  expect(ruling.rollsFor(action.type)).toMatchObject([{ targetNumber, outcome: 'pass' }]);
});

it.each([strike, withSpecial(escapeTry), use])('is refused for an action of another kind: $type', async (action) => {
  expect((await rule([a(special('dodge')), b()], action)).broken).toEqual(['specials']);
});

it('reports a field that means nothing for its kind', async () => {
  expect((await rule([a(special('attack', { roll: 2 })), b()], strike, [5], stands)).unapplied).toEqual([
    { model: 'a', ability: 's.roll' },
  ]);
});

it.each([
  ['/action/special', [a(), b()], strike, undefined],
  ['/choices/b.reaction/special', [a(), b()], attack, { 'b.reaction': { option: 'dodge', special: 's' } }],
  [
    '/board/models/0/specials/1/id',
    [a({ specials: [...special('seek').specials, ...special('dodge').specials] })],
    seek,
    undefined,
  ],
])('refuses a bad id at %s', async (pointer, models, action, choices) => {
  const { status, body } = await send('resolve', { board: { models }, action, choices });
  expect([status, body.errors]).toMatchObject([422, [{ pointer }]]);
});
