import { expect, it } from 'vitest';
import { a, b, effect, end, holding, inRound, legalActions, moveTo, playOut, red, rule, wound } from '../scene.ts';

const pack = (size, card = {}) => ({ abilities: [`Squadlink (Pack) (${size})`], keywords: ['Pack'], ...card });
/** A file of models with gaps of exactly 4", beside a friend without the keyword. */
const file = (size, card = {}) =>
  inRound([
    a(pack(size, card)),
    red('c', 10, 15, pack(size)),
    red('d', 10, 20, pack(size)),
    red('e', 10, 25, pack(size)),
    red('other', 8, 10),
    b(9),
  ]);
const next = async ({ board }) => [...new Set((await legalActions(board)).map(({ actor }) => actor))];
const countersOn = ({ board }) => board.models.flatMap(({ state }) => state.counters ?? []);

it('up to n linked models activate before the other side', async () => {
  expect(await next(await playOut(file(3), end()))).toEqual(['c', 'd']);
  expect(await next(await playOut(file(3), end(), end('c')))).toEqual(['d']);
  const ruling = await playOut(file(3), end(), end('c'), end('d'));
  expect([ruling.board.turn.side, countersOn(ruling)]).toEqual(['blue', []]);
});

it('a model outside the squad cannot take its turn', async () => {
  expect((await playOut(file(3), end(), end('other'))).broken).toEqual(['turn-order']);
});

it('in a squad of two, the second must be within 4" of the first', async () => {
  expect(await next(await playOut(file(2), end()))).toEqual(['c']);
});

it('a model that is 4.01" away, lacks the keyword or has activated is not linked', async () => {
  for (const friend of [
    red('c', 10, 15.01, pack(3)),
    red('c', 10, 12),
    red('c', 10, 12, pack(3, { state: { activated: true } })),
  ]) {
    expect((await rule(inRound([a(pack(3)), friend, b(9)]), end())).board.turn.side).toBe('blue');
  }
});

it('the leader may move off once the squad is fixed', async () => {
  expect(await next(await playOut(file(2), moveTo(10, 6), end()))).toEqual(['c']);
});

it('unlink passes the turn early, and is listed only when it would change something', async () => {
  const ruling = await rule(file(3), { ...end(), unlink: true });
  expect([ruling.board.turn.side, countersOn(ruling)]).toEqual(['blue', []]);
  expect(await legalActions(file(2), 'a')).toEqual([{ ...end(), unlink: true }, end()]);
  expect(await legalActions((await rule(file(2), end())).board)).toEqual([end('c')]);
});

it('the squad goes on when its leader dies in its own activation', async () => {
  const ruling = await rule(file(2, holding({ fire: 1 }, { hp: 1 })), moveTo(11), [15]);
  expect(await next(ruling)).toEqual(['c']);
});

it('the turn passes when the last model that could follow dies', async () => {
  expect((await playOut(file(2), moveTo(11), effect('c', wound(3)), end())).board.turn.side).toBe('blue');
  expect((await playOut(file(2), end(), effect('c', wound(3)))).board.turn.side).toBe('blue');
  expect(await next(await playOut(file(3), end(), effect('c', wound(3))))).toEqual(['d']);
});

it('no counter outlasts the round', async () => {
  const ruling = await playOut(
    inRound([a(pack(3)), red('c', 10, 12, pack(3)), b(9)]),
    end(),
    effect('c', wound(3)),
    end('b'),
  );
  expect([ruling.board.turn, countersOn(ruling)]).toEqual([{ round: 1 }, []]);
});

it('without turns it does nothing', async () => {
  expect(countersOn(await rule(file(3).models, end()))).toEqual([]);
});
