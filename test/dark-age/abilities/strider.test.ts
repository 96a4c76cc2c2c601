import { expect, it } from 'vitest';
import { a, act, b, charge, holding, moveTo, rule, wall } from '../scene.ts';

const abilities = ['Strider'];
const across = (movement, action) =>
  rule({ models: [a({ abilities }), b(4)], terrain: [wall(12, { movement })] }, action);

it('rough terrain does not slow its charge, but impassable terrain stops it', async () => {
  expect((await across('rough', charge)).numbers).toEqual([11]);
  expect((await across('impassable', charge)).broken).toEqual(['movement']);
});

it('it stands up free, but must still stand', async () => {
  const fallen = a({ abilities, ...holding({ prone: 1 }) });
  expect((await rule([fallen], act('stand'))).state('a')).toEqual({ hp: 3, ap: 3 });
  expect((await rule([fallen], moveTo(11))).broken).toEqual(['prone']);
});
