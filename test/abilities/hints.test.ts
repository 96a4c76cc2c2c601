/** An error points the right way, or else lists what is allowed. */
import { expect, it } from 'vitest';
import * as anima from '../anima-tactics/table.ts';
import { a, armed, attack, b, sword } from '../dark-age/scene.ts';
import { post } from '../support/api.ts';
import { action, define, having, on, standing } from './clauses.ts';

const heal = { type: 'heal', to: 'self', amount: 1 };
const bonus = (fields) => standing({ change: { armor: 1 }, ...fields });
async function faultIn(clause, more = {}) {
  const { body } = await anima.send('abilities/explain', { ability: { ...define('own', clause), ...more } });
  return body.errors[0].detail;
}

it.each([
  ['on-hit', 'hits', on('on-hit', {}, heal)],
  ['on-death', 'dies', on('on-death', {}, heal)],
  ['damage', 'wound', on('hits', {}, { ...heal, type: 'damage' })],
  ['if', 'while', bonus({ if: { engaged: true } })],
  ['friendly', 'friend', bonus({ for: { side: 'friendly' } })],
  ['Paralyze', 'paralyzed', on('hits', {}, { type: 'state', to: 'target', state: 'Paralyze', level: 1 })],
  ['defence', 'defense', action({}, { type: 'modifier', stat: 'defence', value: 1, lasts: 'round' })],
])('%s is taken to mean %s', async (_, meant, clause) => {
  expect(await faultIn(clause)).toContain(`the nearest is "${meant}"`);
});

it.each([
  ['moment', on('sneezes', {}, heal), /one of .*"hits"/],
  ['verb', on('hits', {}, { type: 'banish' }), /one of .*"wound"/],
  ['field', bonus({ banana: 1 }), /known ones are .*"while".*"waive"/],
  ['counter', on('hits', {}, { type: 'gain', to: 'self', counter: 'banana' }), /known ones are/],
  ['amount', bonus({ while: { within: 'banana' } }), /a number or one of/],
])('a %s that is like no other gets a list, and no guess', async (_, clause, list) => {
  const detail = await faultIn(clause);
  expect(detail).toMatch(list);
  expect(detail).not.toContain('nearest is');
});

it('a number with a unit is told to drop it', async () => {
  expect(await faultIn(bonus({ while: { within: '4"' } }))).toMatch(/^must be a bare number with no unit/);
});

it.each([
  ['bounds', bonus({ while: { health: 1 } }), {}, /fields are "atLeast", "atMost"/],
  ['a cost', action({ cost: 2 }, heal), {}, /fields are "ap"/],
  ['a parameter', bonus(), { takes: ['number'] }, /fields are "type"/],
  ['an effect', action({}, 'heal'), {}, /"type" is one of .*"heal"/],
])('what must be an object is told its fields: %s', async (_, clause, more, detail) => {
  expect(await faultIn(clause, more)).toMatch(detail);
});

it.each([
  ['dark-age', a(), 'special', 'ability'],
  ['anima-tactics', anima.a(), 'ability', 'special'],
])("in %s, the other game's field in a use leads to its own", async (ruleset, model, typed, meant) => {
  const deed = { type: 'use', actor: 'a', [typed]: 'own' };
  const { body } = await post(`/v1/${ruleset}/check`, { board: { models: [model] }, action: deed });
  expect(body.errors).toEqual([
    { pointer: `/action/${typed}`, detail: `is not a known field; the nearest is "${meant}"` },
  ]);
});

it.each([
  ['attack', 'an action of the type "attack"'],
  ['ranged', 'an action of the type "attack"'],
  ['dodge', 'the reaction "dodge"'],
])('an action played as %s and sent as a use is told where it goes', async (as, advice) => {
  const models = [anima.a(having(define('own', action({ as }))))];
  const { violations } = await anima.rule(models, { type: 'use', actor: 'a', special: 'own' });
  expect(violations[0].text).toContain(advice);
});

it('an ability printed without its number is told so, and one like no other gets no guess', async () => {
  const models = [armed({ ...sword, abilities: ['Knockback', 'Banana'] }), b()];
  const check = async (query) => (await post(`/v1/dark-age/check${query}`, { board: { models }, action: attack })).body;
  expect((await check('')).unapplied).toEqual([
    { model: 'a', ability: 'Knockback', nearest: 'Knockback (x)', missing: 'number' },
    { model: 'a', ability: 'Banana' },
  ]);
  expect(await check('?format=text')).toMatch(/is\smissing\sits\snumber/);
  expect(await check('?format=text&lang=ru')).toMatch(/не\sуказано\sчисло/);
});
