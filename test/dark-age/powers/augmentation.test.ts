import { expect, it } from 'vitest';
import { a, act, b, rule } from '../scene.ts';

const bonus = { stat: 'as', value: 2, lasts: 'round' };
const given = { ...bonus, source: 'fury' };
const psychic = (power = {}, card = {}) =>
  a({ powers: [{ id: 'fury', tn: 12, effects: [{ type: 'modifier', ...bonus }], ...power }], ...card });
const augment = { ...act('augment'), power: 'fury' };
const onB = { ...augment, target: 'b' };

it('a die at or under TN applies the effects to itself, for 1 AP', async () => {
  const ruling = await rule([psychic()], augment, [12]);
  expect([ruling.purposes, ruling.state('a')]).toEqual([['augment'], { hp: 3, ap: 2, modifiers: [given] }]);
  expect((await rule([psychic()], augment, [13])).state('a')).toEqual({ hp: 3, ap: 2 });
});

it('focus adds 2 for 1 more AP', async () => {
  expect((await rule([psychic()], { ...augment, focus: true }, [14])).state('a')).toMatchObject({
    ap: 1,
    modifiers: [given],
  });
  expect((await rule([psychic({}, { state: { ap: 1 } })], { ...augment, focus: true })).broken).toEqual([
    'action-points',
  ]);
});

it('it reaches any model within rn, and without rn only its user', async () => {
  expect((await rule([psychic({ rn: 6 }), b(6)], onB, [5])).state('b').modifiers).toEqual([given]);
  expect((await rule([psychic({ rn: 6 }), b(6.01)], onB)).broken).toEqual(['augmentation']);
  expect((await rule([psychic(), b()], onB)).broken).toEqual(['augmentation']);
});

it('neither Panic nor being engaged hinders it', async () => {
  expect((await rule([psychic({}, { state: { morale: 'panic' } }), b()], augment)).numbers).toEqual([12]);
});

it('a die at MAL fails though under TN, and onMalfunction falls on the user', async () => {
  const ruling = await rule([psychic({ rn: 6, mal: 10, onMalfunction: [{ type: 'hit', pw: 6 }] }), b(2)], onB, [10, 9]);
  expect(ruling).toMatchObject({ outcomes: ['malfunction', 'fail'], numbers: [12, 8] });
  expect([ruling.hp('a'), ruling.state('b').modifiers]).toEqual([2, undefined]);
});
