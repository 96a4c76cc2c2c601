import { expect, it } from 'vitest';
import { checkForce, resolve } from '../../src/index.ts';
import { ATTACK, trooper } from '../support/games.ts';

const twice = (game, card) =>
  checkForce(game, {
    limit: 600,
    models: [
      { name: 'Old Tam', ...card },
      { name: 'old tam', ...card },
    ],
  }).violations;

const broken = [{ rule: 'unique', measured: 2, limit: 1, models: ['#1', '#2'] }];
const massProduced = { id: 'mass-produced', clauses: [{ type: 'standing', waive: ['uniqueness'] }] };

it.each([
  ['dark-age', { availability: 'C' }, broken],
  ['dark-age', { keywords: ['character'] }, broken],
  ['dark-age', {}, []],
  ['anima-tactics', {}, broken],
  ['anima-tactics', { keywords: ['Agent'] }, []],
  ['anima-tactics', { abilities: [massProduced] }, []],
])('in %s, two copies of %j break %j', (game, card, violations) => {
  expect(twice(game, card)).toMatchObject(violations);
});

it('a number after # makes no other card of a copy, for a force or for an ability', () => {
  const models = ['Old Tam #1', 'Old Tam #2'].map((name) => ({ name }));
  expect(checkForce('anima-tactics', { limit: 600, models }).violations).toMatchObject(broken);

  const grudge = {
    id: 'grudge',
    clauses: [{ type: 'standing', while: { target: { named: 'Rat' } }, change: { as: 2 } }],
  };
  const board = {
    models: [trooper('ann', 'red', 10, { abilities: [grudge] }), trooper('bob', 'blue', 15, { name: 'Rat #2' })],
  };
  expect(resolve('dark-age', { board, action: ATTACK, dice: { faces: [] } }).need.targetNumber).toBe(14);
});

it('models that are known by a number alone are no copies of each other', () => {
  expect(checkForce('anima-tactics', { limit: 600, models: [{}, {}, { name: '#7' }] }).violations).toEqual([]);
});
