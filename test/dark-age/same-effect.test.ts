import { expect, it } from 'vitest';
import { a, armed, attack, b, effect, playOut, red, ruleAtVersion1 } from './scene.ts';

const change = (value, stat = 'as') => ({ type: 'modifier', stat, value, lasts: 'round' });
const fury = { id: 'fury', tn: 14, mal: 20, rn: 6, effects: [change(2), change(1, 'pw')], onMalfunction: [change(-1)] };
const models = [a({ powers: [fury, { ...fury, id: 'zeal' }] }), red('f', 10, 12, { powers: [fury] }), b()];
const use = (power, actor = 'a', face = 5) => [{ type: 'augment', actor, power, target: 'a' }, [face]];
const valuesOn = (ruling, id = 'a') => ruling.state(id).modifiers.map(({ value }) => value);

it('a power replaces its own earlier modifiers, whoever uses it', async () => {
  for (const user of ['a', 'f']) {
    const ruling = await playOut({ models }, use('fury'), use('fury', user));
    expect([valuesOn(ruling), ruling.options]).toEqual([[2, 1], ['sameEffect']]);
  }
});

it('by option it adds to them', async () => {
  const ruling = await playOut({ models, options: { sameEffect: 'adds' } }, use('fury'), use('fury'));
  expect([valuesOn(ruling), ruling.options]).toEqual([[2, 1, 2, 1], ['sameEffect']]);
});

it('different powers add up, and so do declared effects', async () => {
  const declared = effect('a', change(3));
  const ruling = await playOut({ models }, declared, declared, use('fury'), use('zeal'));
  expect([valuesOn(ruling), ruling.options]).toEqual([[3, 3, 2, 1, 2, 1], []]);
});

it('a failure leaves the earlier modifiers, and a mishap replaces only an earlier mishap', async () => {
  expect(valuesOn(await playOut({ models }, use('fury'), use('fury', 'a', 15)))).toEqual([2, 1]);
  const mishap = use('fury', 'a', 20);
  expect(valuesOn(await playOut({ models }, use('fury'), mishap, mishap))).toEqual([2, 1, -1]);
});

it("an offensive power replaces what its test gave, while a weapon's hits add up", async () => {
  const hex = { id: 'hex', as: 6, onHit: [change(-1, 'mv')], test: { stat: 'ps', onFail: [change(-2)] } };
  const cast = [attack, [5, 19]];
  expect(valuesOn(await playOut({ models: [armed(hex), b()] }, cast, cast), 'b')).toEqual([-1, -1, -2]);
});

it('version 1 adds them up, and marks none with its source', () => {
  const once = ruleAtVersion1(models, ...use('fury'));
  const { board, houseRulings } = ruleAtVersion1(once.board, ...use('fury'));
  const given = fury.effects.map(({ type: _, ...modifier }) => modifier);
  expect([board.models[0].state.modifiers, houseRulings]).toEqual([[...given, ...given], []]);
});
