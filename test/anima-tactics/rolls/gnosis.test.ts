import { expect, it } from 'vitest';
import { a, attack, b, dodges, escapeTry, nextRound, rule } from '../table.ts';

const boardOf = (gnosis, sides) => ({ models: [a({ cost: 299 }), b(0, { cost: 100 })], options: { gnosis }, sides });
const pointsOf = ({ board }) => board.sides.map(({ state }) => state?.counters.gnosis);
const spends = { 'a.gnosis': 'spend' };

it('gives a side 1 point a round for each full 100 levels, and saves none', async () => {
  const sides = [{ id: 'red', state: { counters: { gnosis: 2, flags: 3 } } }, { id: 'blue' }];
  const ruling = await nextRound(boardOf(true, sides));
  expect([pointsOf(ruling), ruling.options, ruling.board.sides[0].state.counters.flags]).toEqual([
    [2, 1],
    ['gnosis'],
    3,
  ]);
});

it('is declared before each roll, and adds a die of which the best counts', async () => {
  expect(await rule(boardOf(true), attack, [3], dodges)).toMatchObject({ rolls: [], need: { id: 'a.gnosis' } });
  const ruling = await rule(boardOf(true), attack, [3, 9, 2, 1], { ...dodges, ...spends, 'b.gnosis': 'spend' });
  expect(ruling.rollsFor('attack')).toMatchObject([{ total: 14, against: { total: 11 } }]);
  expect(pointsOf(ruling)).toEqual([1, 0]);
});

it('is not asked of a side with none left, and cannot be spent by it', async () => {
  const board = boardOf(true, [{ id: 'red', state: { counters: { gnosis: 0 } } }, { id: 'blue' }]);
  expect((await rule(board, escapeTry, [6])).status).toBe('resolved');
  expect((await rule(board, escapeTry, [6, 6], spends)).broken).toEqual(['gnosis']);
});

it('plays no part without the option', async () => {
  const ruling = await rule(boardOf(false), escapeTry, [6], spends);
  expect([ruling.unused, ruling.options, ruling.board.sides]).toEqual([{ choices: ['a.gnosis'] }, [], undefined]);
});
