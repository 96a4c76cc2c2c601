import { expect, it } from 'vitest';
import { check } from '../../../src/engine/judging/resolve.ts';
import { atVersion } from '../../../src/engine/rulebook/versions.ts';
import { animaTactics } from '../../../src/rulesets/anima-tactics/index.ts';
import { a, b, charge, having, model, rule, send, stands } from '../table.ts';

const post = (y) => ({ id: 'post', movement: 'impassable', shape: { type: 'circle', x: 13, y, radius: 0.3 } });
const pastPost = { models: [a(), b(5)], terrain: [post(10.5)] };

it('a charge takes the shortest straight line past a post, and is listed', async () => {
  const { steps } = await rule(pastPost, charge, [3], stands);
  const { path, distance } = steps.find(({ type }) => type === 'move');
  expect([path.length, distance]).toEqual([2, 5.11]);
  const { actions } = (await send('legal-actions', { board: pastPost, actor: 'a' })).body;
  expect(actions.map(({ action }) => action)).toContainEqual(charge);
});

it('version 1 refuses it', () => {
  const { violations } = check(atVersion(animaTactics, 1), { board: pastPost, action: charge });
  expect(violations).toMatchObject([{ rule: 'movement', terrain: ['post'] }]);
});

it('it never bends round what hides every point of contact', async () => {
  expect((await rule({ ...pastPost, terrain: [post(10)] }, charge)).broken).toEqual(['movement']);
});

it('a point that the player names is not bettered', async () => {
  expect((await rule(pastPost, { ...charge, to: { x: 15, y: 10 } })).broken).toEqual(['movement']);
});

it('a flier lands beside the enemy that stands in its place', async () => {
  const models = [a(having('Flight')), b(5), model('c', 'blue', 15, 10)];
  expect((await rule(models, charge, [3], stands)).model('a').x).toBeCloseTo(15.45, 1);
});
