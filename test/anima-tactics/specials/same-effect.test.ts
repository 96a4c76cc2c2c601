import { expect, it } from 'vitest';
import { a, attack, b, effectOn, model, nextRound, rule, ruleFirst, special, stands, withSpecial } from '../table.ts';

const bonus = (value, stat = 'attack') => ({ type: 'modifier', stat, value, lasts: 'game' });
const blessing = (id, fields = {}) => ({ id, kind: 'effect', ap: 1, effects: [bonus(2)], ...fields });
const bless = (actor, id) => ({ type: 'use', actor, special: id, target: 'b' });
const kill = (id) => effectOn(id, { type: 'wound', amount: 99 });
const valuesOn = (board) => board.models[1].state.modifiers?.map(({ value }) => value);

const party = (specials, friends = []) => ({
  models: [
    a({ specials }),
    b(2, { side: 'red' }),
    model('f', 'red', 15, 10, { specials: friends }),
    model('c', 'blue', 30, 30),
  ],
});

async function after(start, actions, ruler = rule) {
  let board = start;
  for (const action of actions) ({ board } = await ruler(board, action));
  return board;
}

it('a special replaces all its own earlier modifiers, unless by option or in version 1 they add', async () => {
  const board = party([blessing('s', { effects: [bonus(2), bonus(1, 'armor')] })]);
  const twice = [bless('a', 's'), bless('a', 's')];
  expect(valuesOn(await after(board, twice))).toEqual([2, 1]);
  expect(valuesOn(await after({ ...board, options: { sameEffect: 'adds' } }, twice))).toEqual([2, 1, 2, 1]);
  const { modifiers } = (await after(board, twice, ruleFirst)).models[1].state;
  expect(modifiers.map(Object.keys)).toEqual(Array(4).fill(['stat', 'value', 'lasts']));
});

it('the option is reported only when there was something to replace', async () => {
  const once = await rule(party([blessing('s')]), bless('a', 's'));
  expect([once.options, (await rule(once.board, bless('a', 's'))).options]).toEqual([[], ['sameEffect']]);
});

it('different specials add, and so do declared effects', async () => {
  const actions = [effectOn('b', bonus(2)), bless('a', 's'), bless('a', 't'), bless('a', 's')];
  expect(valuesOn(await after(party([blessing('s'), blessing('t')]), actions))).toEqual([2, 2, 2]);
});

it('a run of hits leaves its modifier once', async () => {
  const models = [a(special('attack', { attacks: 2, onHit: [bonus(-1)] })), b(0, { stats: { life: 40 } })];
  const { board } = await rule(models, withSpecial(attack), [7, 7], { ...stands, 'b.reaction.2': 'none' });
  expect(valuesOn(board)).toEqual([-1]);
});

it("another model's special of the same name takes over, and its upkeep with it", async () => {
  const board = party([blessing('s', { upkeep: 1 })], [blessing('s', { upkeep: 1, effects: [bonus(3)] })]);
  const taken = await after(board, [bless('a', 's'), bless('f', 's')]);
  expect(valuesOn((await nextRound(taken, [], { 'f.upkeep': 'pay' })).board)).toEqual([3]);
  expect(valuesOn(await after(taken, [kill('a')]))).toEqual([3]);
  expect(valuesOn(await after(taken, [kill('f')]))).toBeUndefined();
});

it('an upkeep that ends takes its own modifier, and not an equal one from another special', async () => {
  const board = party([blessing('s', { upkeep: 1 })], [blessing('t')]);
  const { models } = await after(board, [bless('f', 't'), bless('a', 's'), kill('a')]);
  expect(models[1].state.modifiers).toMatchObject([{ source: 't' }]);
});

it('an upkeep begun under version 1 still ends its modifier', async () => {
  const begun = await after(party([blessing('s', { upkeep: 1 })]), [bless('a', 's')], ruleFirst);
  expect(valuesOn(await after(begun, [bless('a', 's')]))).toEqual([2]);
  expect(valuesOn(await after(begun, [kill('a')]))).toBeUndefined();
});
