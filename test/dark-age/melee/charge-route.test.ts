import { expect, it } from 'vitest';
import { check } from '../../../src/engine/judging/resolve.ts';
import { atVersion } from '../../../src/engine/rulebook/versions.ts';
import { darkAge } from '../../../src/rulesets/dark-age/index.ts';
import { a, armed, b, blue, charge, legalActions, pike, red, rule, wall } from '../scene.ts';

const solid = { movement: 'impassable' };
const crate = { id: 'crate', shape: { type: 'circle', x: 12, y: 10, radius: 0.5 }, ...solid };
const moveOf = ({ steps }) => steps.find(({ type }) => type === 'move');

const BLOCKED = {
  'a crate': { models: [a(), b(3)], terrain: [crate] },
  'another enemy': { models: [a(), b(3), blue('c', 12, 10)] },
  'a friend who stands where it would end': { models: [a(), b(3), red('c', 13, 10)] },
  'a mire that would take too long': { models: [a(), b(3.5)], terrain: [{ ...crate, movement: 'rough' }] },
};

it.each(Object.entries(BLOCKED))('a charge finds its way round %s, and is listed', async (_, board) => {
  const ruling = await rule(board, charge, [15]);
  expect([ruling.status, ruling.targets]).toEqual(['resolved', ['b']]);
  expect(await legalActions(board, 'a')).toContainEqual({ ...charge, weapon: 'sword' });
});

it.each(Object.entries(BLOCKED))('version 1 refuses the charge past %s', (_, board) => {
  expect(check(atVersion(darkAge, 1), { board, action: charge }).violations).toMatchObject([{ rule: 'movement' }]);
});

it('a legal straight line comes first, though a path would be shorter', async () => {
  const board = { models: [a({ stats: { mv: 8 } }), b(3)], terrain: [{ ...crate, movement: 'rough' }] };
  expect(moveOf(await rule(board, charge, [15]))).toMatchObject({ distance: 4, path: { length: 2 } });
});

it('with no path short enough, the ruling names what blocks the straight line', async () => {
  const board = { models: [a(), b(3)], terrain: [wall(12, solid)] };
  expect((await rule(board, charge)).violations).toMatchObject([{ rule: 'movement', terrain: ['wall12'] }]);
  expect(await legalActions(board, 'a')).not.toContainEqual(expect.objectContaining({ type: 'charge' }));
});

it('it finds the one free place in a ring of bases', async () => {
  const ring = [0, 1, 2, 3, 4, 5].map((step) => [
    14 + Math.cos((step * Math.PI) / 3),
    10 + Math.sin((step * Math.PI) / 3),
  ]);
  const friends = ring.map(([x, y], index) => red(`f${index}`, x, y));
  const charger = a({ stats: { mv: 9 } });
  const { x, y } = (await rule([charger, b(3), ...friends.slice(1)], charge, [19])).model('a');
  expect(Math.hypot(x - 15, y - 10)).toBeLessThan(0.1);
  expect((await rule([charger, b(3), ...friends], charge)).broken).toEqual(['movement']);
});

it('a reach weapon with no way into contact stops within reach, where it can see', async () => {
  const fenced = { models: [armed(pike), b(4)], terrain: [wall(14, solid, { depth: 20 })] };
  expect(moveOf(await rule(fenced, charge, [15])).distance).toBe(2);
  const walled = (depth) => ({ ...fenced, terrain: [wall(14, { ...solid, blocksSight: true }, { depth })] });
  expect((await rule(walled(2.4), charge, [15])).numbers).toEqual([11]);
  expect((await rule(walled(20), charge)).status).toBe('illegal');
});

it('a blocked charge is told that no detour will do, but only if one was sought', async () => {
  const board = { models: [a(), b(3)], terrain: [wall(12, solid)] };
  expect((await rule(board, charge)).summary).toBe(
    'Illegal. a would cut into impassable terrain: wall12; nor does any other path lead into contact with b in one move.',
  );
  expect((await rule(board, { ...charge, path: [{ x: 13, y: 10 }] })).summary).not.toContain('other path');
  expect((await rule([a(), b(9)], charge)).summary).not.toContain('other path');
});
