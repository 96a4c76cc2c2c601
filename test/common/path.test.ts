import { expect, it } from 'vitest';
import { path as findPath } from '../../src/index.ts';
import * as anima from '../anima-tactics/table.ts';
import { a, b, blue, moveTo, red, reply, rule, wall } from '../dark-age/scene.ts';
import { post } from '../support/api.ts';

const solid = { movement: 'impassable' };
const round = (x, y, radius, kind = solid) => ({ id: `round${x}`, shape: { type: 'circle', x, y, radius }, ...kind });
const runner = (mv = 30, card = {}) => a({ stats: { mv }, weapons: [], ...card });
const pathTo = (board, x, y = 10) => reply('path', { board, actor: 'a', to: { x, y } });
const walked = (board, { path }) => rule(board, { type: 'move', actor: 'a', path });

it('over open ground, and through friends, the path is the straight line', async () => {
  expect(await pathTo({ models: [a(), red('c', 12, 10)] }, 14)).toEqual({
    found: true,
    summary: 'a can move to (14, 10) by a path of 4".',
    type: 'move',
    path: [{ x: 14, y: 10 }],
    length: 4,
  });
});

it('round a pillar it is two tangents and an arc, and as long when it is posted back', async () => {
  const board = { models: [runner()], terrain: [round(15, 10, 2)] };
  const found = await pathTo(board, 20);
  const room = 2.45;
  expect(found.length).toBeCloseTo(2 * Math.sqrt(25 - room ** 2) + 2 * room * Math.asin(room / 5), 1);
  expect((await walked(board, found)).steps.find(({ type }) => type === 'move').distance).toBe(found.length);
});

it("it leaves a concave piece by its mouth, and takes the side that the table's edge leaves open", async () => {
  const points = [
    [8, 7],
    [13, 7],
    [13, 13],
    [8, 13],
    [8, 12],
    [12, 12],
    [12, 8],
    [8, 8],
  ].map(([x, y]) => ({ x, y }));
  const terrain = [{ id: 'pen', shape: { type: 'polygon', points }, ...solid }];
  const { path } = await pathTo({ models: [runner()], terrain, table: { depth: 13.8 } }, 15, 12);
  expect(Math.min(...path.map(({ x }) => x))).toBeLessThan(7.6);
  expect(Math.min(...path.map(({ y }) => y))).toBeLessThan(6.6);
});

it('a base slips through a gap that it only brushes, and through no narrower one', async () => {
  const gate = (gap) => ({
    models: [runner(7), blue('b', 13, 10.5 + gap / 2), blue('c', 13, 9.5 - gap / 2)],
    terrain: [wall(13, solid, { y: 14.5 }), { ...wall(13, solid, { y: 5.5 }), id: 'south' }],
  });
  expect((await pathTo(gate(0.9), 16, 11)).found).toBe(true);
  expect((await pathTo(gate(0.88), 16, 11)).found).toBe(false);
});

it('rough ground is skirted when that is cheaper, and crossed at a slant when it is not', async () => {
  const rough = { movement: 'rough' };
  const pond = await pathTo({ models: [runner()], terrain: [round(15, 10, 2, rough)] }, 20);
  expect(pond.length).toBeCloseTo(2 * Math.sqrt(21) + 4 * Math.asin(0.4), 1);
  const river = { models: [runner()], terrain: [wall(15, rough, { width: 4, depth: 100 })] };
  const slants = Array.from({ length: 1000 }, (_, step) => step / 100);
  const best = Math.min(...slants.map((rise) => 2 * Math.hypot(4, rise) + Math.hypot(6, 10 - rise)));
  expect((await pathTo(river, 20, 20)).length).toBeCloseTo(best, 1);
});

it('a model that floats goes straight over a wall, but does not stop on it', async () => {
  const board = { models: [runner(8, { abilities: ['Float'] })], terrain: [wall(12, solid)] };
  expect((await pathTo(board, 14)).path).toEqual([{ x: 14, y: 10 }]);
  expect((await pathTo(board, 12)).found).toBe(false);
});

it('a model that starts partly in a wall finds its way out and round', async () => {
  const board = { models: [runner()], terrain: [wall(10.45, solid)] };
  expect((await walked(board, await pathTo(board, 13))).status).toBe('resolved');
});

it('a winding path is told in no more points than a move may have', async () => {
  const terrain = Array.from({ length: 12 }, (_, index) =>
    wall(12 + 2 * index, solid, { y: index % 2 ? 14 : 6, depth: 12 }),
  );
  const board = { models: [runner(200)], terrain, table: { depth: 20 } };
  const found = await pathTo(board, 40);
  expect(found.path).toHaveLength(64);
  expect((await walked(board, found)).status).toBe('resolved');
});

it('specks, slivers and repeated corners are terrain like any other', async () => {
  const polygon = (...points) => ({ type: 'polygon', points: points.map(([x, y]) => ({ x, y })) });
  const shapes = [
    { type: 'circle', x: 13, y: 10, radius: 1e-9 },
    polygon([13, 10], [13, 10], [13, 10]),
    polygon([13, 9], [13, 10], [13, 11]),
    polygon([13, 9], [13, 9], [14, 11], [14, 9], [13, 11], [13, 9]),
  ];
  for (const shape of shapes) {
    for (const movement of ['rough', 'impassable']) {
      const board = { models: [runner(), blue('b', 16, 10)], terrain: [{ id: 'odd', shape, movement }] };
      const found = await pathTo(board, 18);
      expect([found.length < 9, (await walked(board, found)).status]).toEqual([true, 'resolved']);
    }
  }
});

it('a place beyond one move is not found', async () => {
  expect(await pathTo({ models: [a()], terrain: [wall(12, solid)] }, 14)).toEqual({
    found: false,
    summary: 'No legal path takes a to (14, 10) in one move.',
  });
});

it('to a model it ends in contact, and is no move at all from there', async () => {
  const toB = (gap) => reply('path', { board: { models: [a(), b(gap)] }, actor: 'a', target: 'b' });
  expect(await toB(3)).toMatchObject({ path: [{ x: 13, y: 10 }], length: 3 });
  expect(await toB(0)).toMatchObject({ path: [{ x: 10, y: 10 }], length: 0 });
});

it('in Anima Tactics it is a walk, or a run where only a straight run gets there', () => {
  const terrain = [round(13, 10, 0.5)];
  const to = (x, y) => findPath('anima-tactics', { board: { models: [anima.a()], terrain }, actor: 'a', to: { x, y } });
  expect([to(16, 10).type, to(10, 21).type, to(21, 10).found]).toEqual(['walk', 'run', false]);
});

it('an illegal straight move carries the path that would do, if there is one', async () => {
  const board = { models: [runner(9)], terrain: [wall(12, solid)] };
  const [violation] = (await rule(board, moveTo(14))).violations;
  expect((await walked(board, violation)).model('a')).toMatchObject({ x: 14, y: 10 });
  expect((await rule(board, moveTo(18))).violations[0].path).toBeUndefined();
  const pillar = { models: [anima.a()], terrain: [round(13, 10, 0.5)] };
  expect((await anima.rule(pillar, anima.walkTo(16))).violations[0].path.at(-1)).toEqual({ x: 16, y: 10 });
  expect((await anima.rule(pillar, anima.runTo(16))).violations[0].path).toBeUndefined();
});

it('a board too intricate to search is refused a path, but still gets its ruling', async () => {
  const terrain = Array.from({ length: 200 }, (_, index) =>
    round(12 + (index % 15) * 2.4, 2 + Math.floor(index / 15) * 3, 1.1, { movement: 'rough', id: `t${index}` }),
  );
  const board = { models: [runner(1000), blue('b', 11, 11)], terrain };
  const to = { x: 47, y: 47 };
  expect((await post('/v1/dark-age/path', { board, actor: 'a', to })).body.code).toBe('too-complex');
  expect((await rule(board, moveTo(47, 47))).broken).toEqual(['movement']);
});

it('the text answers give the path ready to paste, in either language', async () => {
  const board = { models: [runner(9)], terrain: [wall(12, solid)] };
  const line = `"path": ${JSON.stringify((await pathTo(board, 14)).path)}`;
  const found = await post('/v1/dark-age/path?format=text&lang=ru', { board, actor: 'a', to: { x: 14, y: 10 } });
  expect(found.body).toContain('может дойти до точки');
  expect(found.body).toContain(line);
  for (const route of ['check', 'resolve'])
    expect((await post(`/v1/dark-age/${route}?format=text`, { board, action: moveTo(14) })).body).toContain(line);
});

it.each([
  [{ actor: 'a' }, '/to'],
  [{ actor: 'a', target: 'b', to: { x: 1, y: 1 } }, '/target'],
  [{ actor: 'a', target: 'a' }, '/target'],
  [{ actor: 'a', target: 'z' }, '/target'],
  [{ actor: 'z', target: 'b' }, '/actor'],
])('%j is refused at %s', async (fields, pointer) => {
  const { status, body } = await post('/v1/dark-age/path', { board: { models: [a(), b(2)] }, ...fields });
  expect([status, body.errors[0].pointer]).toEqual([422, pointer]);
});
