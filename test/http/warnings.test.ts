import { expect, test } from 'vitest';
import { resolve } from '../../src/index.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { post } from '../support/api.ts';
import { ATTACK, BOARDS, trooper } from '../support/games.ts';

const ann = (more) => trooper('ann', 'red', 10, { base: 25.4, ...more });
const bob = trooper('bob', 'blue', 15);
const polygon = (...corners) => ({
  id: 'ruin',
  shape: { type: 'polygon', points: corners.map((corner) => ({ x: Number(corner[0]), y: Number(corner[1]) })) },
});
const rect = (x, y, more = {}) => ({ id: 'wall', shape: { type: 'rect', x, y, width: 2, depth: 2 }, ...more });
const pond = (x, y) => ({ id: 'pond', shape: { type: 'circle', x, y, radius: 3 } });
const impassable = { movement: 'impassable' };
const apChange = (value) => [{ stat: 'ap', value, lasts: 'round' }];

async function warningsOn(board, ruleset = 'dark-age') {
  const { status, body } = await post(`/v1/${ruleset}/validate`, { board: { models: [ann()], ...board } });
  expect(status).toBe(200);
  return body.warnings?.map(({ code, pointer }) => `${code} ${pointer}`);
}

test.each([
  ['a bow tie', polygon('11', '55', '51', '15'), 'self-crossing /board/terrain/0/shape'],
  ['a bow tie knotted at a corner', polygon('11', '33', '55', '51', '15'), 'self-crossing /board/terrain/0/shape'],
  ['a piece beside the table', rect(100, 10), 'off-table /board/terrain/0/shape'],
  ['a piece over its edge', pond(20, 2), 'off-table /board/terrain/0/shape'],
  ['a wall over a model', rect(10, 10, impassable), 'in-impassable /board/models/0'],
])('%s passes with a warning', async (_, piece, warning) => {
  expect(await warningsOn({ terrain: [piece] })).toEqual([warning]);
});

test.each([
  ['a concave polygon', polygon('11', '51', '55', '32', '15')],
  ['a polygon that repeats a corner, and ends on its first', polygon('11', '31', '51', '51', '55', '15', '11')],
  ['a piece flush with the edge', rect(47, 1)],
  ['a wall that a base brushes', rect(11.46, 10, impassable)],
  ['a wood over a model', rect(10, 10, { movement: 'rough' })],
])('%s earns none', async (_, piece) => {
  expect(await warningsOn({ terrain: [piece] })).toBeUndefined();
});

test('health and AP above the maximum are pointed at, in either game', async () => {
  expect(await warningsOn({ models: [ann({ state: { hp: 10, ap: 4 } })] })).toEqual([
    'above-maximum /board/models/0/state/hp',
    'above-maximum /board/models/0/state/ap',
  ]);
  const [duelist] = BOARDS['anima-tactics'].models;
  expect(await warningsOn({ models: [{ ...duelist, state: { life: 41, ap: 5 } }] }, 'anima-tactics')).toEqual([
    'above-maximum /board/models/0/state/life',
    'above-maximum /board/models/0/state/ap',
  ]);
});

test.each([
  ['AP that a modifier gave', { ap: 4, modifiers: apChange(1) }],
  ['AP held from before a penalty', { ap: 3, modifiers: apChange(-1) }],
  ['a removed model', { ap: 9, removed: true }],
])('%s earns none', async (_, state) => {
  expect(await warningsOn({ models: [ann({ state })] })).toBeUndefined();
});

test('a reply has at most 20', async () => {
  const terrain = Array.from({ length: 30 }, (_, index) => rect(100, 10, { id: `wall${index}` }));
  expect(await warningsOn({ terrain })).toHaveLength(20);
});

const board = { models: [ann({ state: { ap: 5 } }), bob] };
const request = { board, action: ATTACK };
const ENGLISH = 'ann has 5 AP, above its maximum of 3.';
const RUSSIAN = 'Предупреждение: У модели ann 5 очков действия при максимуме 3.';

test.each([
  ['resolve', request],
  ['check', request],
  ['odds', request],
  ['measure', { board, from: 'ann', to: 'bob' }],
  ['path', { board, actor: 'ann', to: { x: 10, y: 12 } }],
  ['legal-actions', { board }],
  ['validate', { board }],
])('%s warns in JSON and in text, in the language asked for', async (route, body) => {
  expect((await post(`/v1/dark-age/${route}`, body)).body.warnings).toMatchObject([{ text: ENGLISH }]);
  expect((await post(`/v1/dark-age/${route}?format=text&lang=ru`, body)).body).toContain(RUSSIAN);
});

test('so do a diagram and the package', async () => {
  expect((await post('/v1/dark-age/diagram?lang=ru', { board })).body).toContain(RUSSIAN);
  expect(resolve('dark-age', request).warnings).toMatchObject([{ text: ENGLISH }]);
});

test.each(rulesets)('no example of $name earns a warning', async ({ id, examples, rulebook }) => {
  const requests = [
    ...examples.map(({ request }) => request),
    ...Object.values(rulebook).map(({ example }) => example),
  ];
  for (const { board } of requests) expect(await warningsOn(board, id)).toBeUndefined();
});
