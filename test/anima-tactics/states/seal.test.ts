import { expect, it } from 'vitest';
import { a, attack, b, inState, optionsOf, rule, special, stands, withSpecial } from '../table.ts';

it('forbids a special, but not the basic action', async () => {
  const models = [a({ ...special('attack'), ...inState('seal') }), b()];
  expect((await rule(models, withSpecial(attack))).broken).toEqual(['seal']);
  expect((await rule(models, attack, [7], stands)).status).toBe('resolved');
});

it('leaves only the basic reactions', async () => {
  const models = [a(), b(0, { ...special('dodge'), ...inState('seal') })];
  expect(optionsOf(await rule(models, attack))).toEqual(['none', 'dodge', 'counterattack']);
  expect((await rule(models, attack, [], { 'b.reaction': { special: 's' } })).broken).toEqual(['seal']);
});
