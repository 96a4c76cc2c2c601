import fc from 'fast-check';
import { expect, test } from 'vitest';
import { snap } from '../../src/web/board/snap.ts';
import { radiusOf } from '../../src/web/board/things.ts';
import { post } from '../support/api.ts';

const stats = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 2 };
const modelAt = (id, x, y, base = 30) => ({ id, side: id, x, y, base, stats });
const neighbors = [modelAt('left', 3, 3), modelAt('right', 5, 3, 40), modelAt('edge', 0.6, 1)];

function drop(point, base, pull) {
  const dragged = modelAt('dragged', 7, 7, base);
  const board = { table: { width: 8, depth: 8 }, models: [...neighbors, dragged] };
  const place = snap(board, 'dragged', { ...point, radius: radiusOf(dragged) }, pull);
  return { ...board, models: [...neighbors, { ...dragged, ...place }] };
}

const touches = async (board, to) => (await post('/v1/dark-age/measure', { board, from: 'dragged', to })).body.contact;

test('wherever a base is dropped, the API accepts the board', async () => {
  const coordinate = fc.integer({ min: -200, max: 1000 }).map((hundredths) => hundredths / 100);
  const accepted = async (point, base, pull) => {
    const { status, body } = await post('/v1/dark-age/validate', { board: drop(point, base, pull) });
    expect(status, body.detail).toBe(200);
  };
  const drops = [fc.record({ x: coordinate, y: coordinate }), fc.constantFrom(25, 30, 50), fc.constantFrom(0, 0.5)];
  await fc.assert(fc.asyncProperty(...drops, accepted), { seed: 1, numRuns: 300 });
});

test.each([
  ['near one base touches it', { x: 2.1, y: 4 }, [true, false]],
  ['on top of a base is set beside it', { x: 5.2, y: 3.3 }, [false, true]],
  ['between two bases touches both', { x: 3.9, y: 3.9 }, [true, true]],
  ['in the open touches none', { x: 4, y: 6 }, [false, false]],
])('a base dropped %s', async (_, point, contacts) => {
  const board = drop(point, 30, 0.5);
  expect([await touches(board, 'left'), await touches(board, 'right')]).toEqual(contacts);
});
