import { expect, it } from 'vitest';
import { a, b, charge, model, rule, stands, strip } from '../table.ts';

it('runs into contact and attacks at +2', async () => {
  const ruling = await rule([a(), b(12)], charge, [3], stands);
  expect(ruling.model('a')).toMatchObject({ x: 22, y: 10, state: { ap: 2, moved: ['charge'] } });
  expect([ruling.by('charge', 'attack'), ruling.options]).toEqual([2, ['chargeAp']]);
});

it('costs what the option says', async () => {
  expect((await rule({ models: [a(), b(5)], options: { chargeAp: 3 } }, charge, [3], stands)).model('a').state.ap).toBe(
    1,
  );
});

it('goes no farther than the Run, with rough ground counted double', async () => {
  expect((await rule([a(), b(12.01)], charge)).broken).toEqual(['movement']);
  expect((await rule({ models: [a(), b(11.5)], terrain: [strip(15, { movement: 'rough' })] }, charge)).broken).toEqual([
    'movement',
  ]);
});

it('may end at another point of contact, but not short of one', async () => {
  expect((await rule([a(), b(9)], { ...charge, to: { x: 19.4, y: 10.8 } }, [3], stands)).model('a').y).toBe(10.8);
  expect((await rule([a(), b(9)], { ...charge, to: { x: 18, y: 10 } })).broken).toEqual(['charge']);
});

it('cannot be made on a model already touched', async () => {
  expect((await rule([a({ state: { escaped: true } }), b()], charge)).broken).toEqual(['charge']);
  expect((await rule([a(), b()], charge)).broken).toEqual(['charge', 'escape']);
});

it('needs no sight before the move', async () => {
  const board = { models: [a(), b(9)], terrain: [strip(15, { blocksSight: true })] };
  expect((await rule(board, charge, [3], stands)).status).toBe('resolved');
});

it('is blocked by another enemy', async () => {
  expect((await rule([a(), b(9), model('c', 'blue', 15, 10)], charge)).broken).toEqual(['movement']);
});
