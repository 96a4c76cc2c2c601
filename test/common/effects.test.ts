import { expect, it } from 'vitest';
import { a, attack, b, effect, end, inRound, playOut, rule, wound } from '../dark-age/scene.ts';

const modifier = (lasts, value = 1) => ({ type: 'modifier', stat: 'as', value, lasts });
const lasting = (ruling, id) => ruling.state(id).modifiers.map(({ lasts }) => lasts);

it('they apply in order, and healing stops at the printed HP', async () => {
  expect((await rule([a()], effect('a', wound(2), { type: 'heal', amount: 9 }, wound(1)))).hp('a')).toBe(2);
});

it('the dead are not healed', async () => {
  expect((await rule([a()], effect('a', wound(3), { type: 'heal', amount: 1 }))).state('a')).toMatchObject({
    hp: 0,
    removed: true,
  });
});

it('a hit is automatic, with its save and multiplier', async () => {
  const ruling = await rule([a()], effect('a', { type: 'hit', pw: 6, multiplier: 2 }, { type: 'panic' }), [8, 9]);
  expect([ruling.numbers, ruling.state('a')]).toEqual([[8], { hp: 2, ap: 3, morale: 'panic' }]);
});

it('modifiers add up, and a roll lists them under this rule', async () => {
  const ruling = await playOut([a(), b()], effect('a', modifier('game', 3), modifier('round', -1)), [attack, [15]]);
  expect([ruling.numbers, ruling.by('effects', 'to-hit')]).toEqual([[12], 2]);
});

it('a modifier ends with the activation of its own model, with the round, or never', async () => {
  const all = ['activation', 'round', 'game'];
  const ruling = await playOut(
    inRound([a(), b(9)]),
    ...['a', 'b'].map((id) => effect(id, ...all.map((lasts) => modifier(lasts)))),
    end(),
  );
  expect([lasting(ruling, 'a'), lasting(ruling, 'b')]).toEqual([['round', 'game'], all]);
  expect(lasting(await rule(ruling.board, end('b')), 'a')).toEqual(['game']);
});
