import { expect, it } from 'vitest';
import { AbilityReader, readAsOf } from '../../src/engine/abilities.ts';
import { addedIn, House, wordOption } from '../../src/engine/house-options.ts';
import { atVersion, corrects } from '../../src/engine/versions.ts';
import { correctionsOf } from '../../src/present/versions.ts';
import { games } from '../../src/rulesets/index.ts';

const third = {
  ...games['dark-age'],
  version: 3,
  options: { ties: addedIn(2, wordOption('test', ['pass', 'fail']), 'fail') },
  errata: { slip: { version: 3, rule: 'test', text: { en: 'Put right.', ru: 'Исправлено.' } } },
};

it('gives a ruleset as any of its versions, and as no other', () => {
  expect(atVersion(third, 3)).toBe(third);
  expect(atVersion(third, 1)).toBe(atVersion(third, 1));
  expect(atVersion(third, 1).version).toBe(1);
  for (const version of [0, 1.5, 4]) expect(() => atVersion(third, version)).toThrow(RangeError);
});

it('applies a correction from its version on', () => {
  expect([1, 2, 3].map((version) => corrects(atVersion(third, version), 'slip'))).toEqual([false, false, true]);
});

it('rules as before, and lists no option, in a version that did not have it', () => {
  const [before, after] = [1, 2].map((version) => new House(atVersion(third, version).options));
  expect([before.apply('ties'), before.rulings()]).toEqual(['fail', []]);
  expect([after.apply('ties'), after.rulings()]).toEqual(['pass', [{ rule: 'test', option: 'ties', value: 'pass' }]]);
});

it('does not know an ability before the version that brought it, on a card or on a weapon', () => {
  const reader = new AbilityReader([{ rule: 'brave' }, { rule: 'steady-aim', since: 2 }]);
  const card = { abilities: ['Brave', 'Steady Aim'], weapons: [{ abilities: ['Steady Aim'] }] };
  const old = readAsOf(1, card);
  const rulesIn = ({ abilities }) => reader.read(abilities).map(({ ability }) => ability.rule);
  expect([rulesIn(old), rulesIn(old.weapons[0])]).toEqual([['brave'], []]);
  expect(reader.unknown('m', old.abilities)).toEqual([{ model: 'm', ability: 'Steady Aim', nearest: 'Brave' }]);
  for (const model of [card, readAsOf(2, card)]) expect(rulesIn(model)).toEqual(['brave', 'steady-aim']);
});

it('says what each version corrected', () => {
  expect(correctionsOf(third, 'ru')).toMatchObject([
    { version: 2, errata: [], options: [{ option: 'ties', before: 'fail', default: 'pass' }] },
    { version: 3, errata: [{ id: 'slip', rule: 'test', text: 'Исправлено.' }], options: [] },
  ]);
});
