import { expect, it } from 'vitest';
import {
  a,
  act,
  b,
  charge,
  end,
  holding,
  inRound,
  moveTo,
  playOut,
  rifle,
  rule,
  startRound,
  sword,
  wall,
} from '../scene.ts';

const sentry = (gap, weapons = [rifle]) => b(gap, { weapons, ...holding({ hold: 1 }, { ap: 0 }) });
const fire = { 'b.reaction': 'attack' };

it('it takes the last 2 AP of an unengaged model', async () => {
  const holdWith = (ap, gap = 9) => rule([a({ state: { ap } }), b(gap)], act('hold'));
  expect((await holdWith(2)).state('a')).toEqual({ hp: 3, ap: 0, counters: { hold: 1 } });
  expect((await holdWith(3)).broken).toEqual(['hold']);
  expect((await holdWith(1)).broken).toEqual(['action-points']);
  expect((await holdWith(2, 0)).broken).toEqual(['hold']);
});

it('an enemy that moves into range brings the choice of a reaction', async () => {
  const ruling = await rule([a(), sentry(20)], moveTo(14));
  expect(ruling).toMatchObject({
    need: { id: 'b.reaction', side: 'blue', default: { option: 'none' } },
    offered: ['none', 'attack'],
  });
});

it('the attack is free, is judged where the move ends, counts against RF, and ends the hold', async () => {
  const ruling = await rule([a(), sentry(20)], moveTo(14), [9, 15], fire);
  expect([ruling.numbers, ruling.hp('a'), ruling.state('b')]).toEqual([
    [9, 9],
    2,
    { hp: 3, ap: 0, used: { rifle: 1 } },
  ]);
});

it('declining keeps the hold', async () => {
  expect((await rule([a(), sentry(20)], moveTo(14), [], { 'b.reaction': 'none' })).state('b').counters).toEqual({
    hold: 1,
  });
});

it('nothing is asked of a friend, or for a move that ends out of range or out of sight', async () => {
  expect((await rule([a(), { ...sentry(20), side: 'red' }], moveTo(14))).status).toBe('resolved');
  expect((await rule([a(), sentry(20.01)], moveTo(14))).status).toBe('resolved');
  expect(
    (await rule({ models: [a(), sentry(20)], terrain: [wall(20, { blocksSight: true })] }, moveTo(14))).status,
  ).toBe('resolved');
});

it('a move within its range counts only with holdTrigger: ends-in-range', async () => {
  expect(await rule([a(), sentry(9)], moveTo(11))).toMatchObject({ status: 'resolved', options: ['holdTrigger'] });
  expect(
    (await rule({ models: [a(), sentry(9)], options: { holdTrigger: 'ends-in-range' } }, moveTo(11))).need.id,
  ).toBe('b.reaction');
});

it('it strikes a charger first, and a dead charger makes no attack', async () => {
  expect(await rule([a(), sentry(3, [sword])], charge, [15, 15], fire)).toMatchObject({
    targets: ['a', 'b'],
    numbers: [10, 11],
  });
  expect((await rule([a({ state: { hp: 1 } }), sentry(3, [sword])], charge, [1], fire)).status).toBe('resolved');
});

it('a weapon with modes needs one in the answer', async () => {
  const models = [a(), sentry(20, [{ ...rifle, modes: [{ id: 'snap' }, { id: 'slug', as: 5 }] }])];
  expect((await rule(models, moveTo(14), [], fire)).broken).toEqual(['select-fire']);
  expect((await rule(models, moveTo(14), [], { 'b.reaction': { option: 'attack', mode: 'slug' } })).numbers).toEqual([
    6,
  ]);
});

it('it lasts over the end of the round, until the model next activates', async () => {
  const ruling = await playOut(inRound([a({ state: { ap: 2 } }), b(30)]), act('hold'), end(), end('b'), [
    startRound,
    [1, 2],
  ]);
  expect(ruling.state('a').counters).toEqual({ hold: 1 });
  expect((await rule(ruling.board, end())).state('a').counters).toBeUndefined();
});

it.each(['prone', 'entangle'])('a model with a %s counter is offered no attack', async (counter) => {
  const unable = b(20, { weapons: [rifle], ...holding({ hold: 1, [counter]: 1 }) });
  expect((await rule([a(), unable], moveTo(14))).status).toBe('resolved');
});

it('the summary tells of the attack, even one that misses', async () => {
  expect((await rule([a(), sentry(20)], moveTo(14), [15], fire)).summary).toBe(
    'a moves to (14, 10). b attacks a: a miss. b is rid of Hold.',
  );
});
