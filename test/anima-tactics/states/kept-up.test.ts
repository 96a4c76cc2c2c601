import { expect, it } from 'vitest';
import { a, b, effectOn, giveState, inState, model, nextRound, rule, ruleFirst, special } from '../table.ts';

const warding = (effect) => special('effect', { ap: 1, upkeep: 1, effects: [effect] });
const party = (mine, theirs = giveState('shield'), bearer = {}) => ({
  models: [
    a(warding(mine)),
    b(2, { side: 'red', ...bearer }),
    model('g', 'red', 15, 10, warding(theirs)),
    model('c', 'blue', 30, 30),
  ],
});
const ward = (actor) => ({ type: 'use', actor, special: 's', target: 'b' });
const kill = (id) => effectOn(id, { type: 'wound', amount: 99 });
const shield = (level) => giveState('shield', level);
const countersOf = (board) => board.models[1].state.counters;

async function after(start, actions, ruler = rule) {
  let board = start;
  for (const action of actions) ({ board } = await ruler(board, action));
  return board;
}

it.each([
  [3, 1],
  [1, 1],
  [2, 3],
])('a level of %i from elsewhere outlasts a kept level of %i, whichever came first', async (own, kept) => {
  const gain = effectOn('b', shield(own));
  for (const repeatedState of ['higher', 'adds']) {
    const board = { ...party(shield(kept)), options: { repeatedState } };
    expect(countersOf(await after(board, [gain, ward('a'), kill('a')]))).toEqual({ shield: own });
    expect(countersOf(await after(board, [ward('a'), gain, kill('a')]))).toEqual({ shield: own });
  }
});

it('so does a higher level on a board written by hand', async () => {
  const bearer = { state: { counters: { shield: 3, 'upkeep:a:s': 1 } } };
  expect(countersOf(await after(party(shield(1), shield(1), bearer), [kill('a')]))).toEqual({ shield: 3 });
});

it('the level from elsewhere goes on falling while the state is kept up', async () => {
  const warded = await after(party(shield(5), shield(1), inState('shield', 3)), [ward('a')]);
  const { board } = await nextRound(warded, [], { 'a.upkeep': 'pay' });
  expect(countersOf((await nextRound(board, [], { 'a.upkeep': 'end' })).board)).toEqual({ shield: 1 });
});

it('a state that two keep up falls to the level of the one that is left, and ends with it', async () => {
  const board = await after(party(shield(3)), [ward('a'), ward('g')]);
  expect(countersOf(await after(board, [kill('a')]))).toEqual({ shield: 1, 'upkeep:g:s': 1 });
  expect(countersOf(await after(board, [kill('a'), kill('g')]))).toBeUndefined();
  expect(countersOf((await nextRound(board, [], { 'a.upkeep': 'end', 'g.upkeep': 'end' })).board)).toBeUndefined();
});

it('a model that two keep hidden stays hidden until both stop', async () => {
  const board = await after(party({ type: 'hide' }, { type: 'hide' }), [ward('a'), ward('g'), kill('a')]);
  expect([board, await after(board, [kill('g')])].map(({ models }) => models[1].state.hidden)).toEqual([
    true,
    undefined,
  ]);
});

it('version 1 ended the whole state', async () => {
  const board = await after(party(shield(1), shield(1), inState('shield', 3)), [ward('a')], ruleFirst);
  expect(countersOf(board)).toEqual({ shield: 3, 'upkeep:a:s': 1 });
  expect(countersOf(ruleFirst(board, { type: 'start-round' }, [9, 2], { 'a.upkeep': 'end' }).board)).toBeUndefined();
});
