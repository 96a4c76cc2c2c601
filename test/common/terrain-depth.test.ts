import { expect, it } from 'vitest';
import { atVersion } from '../../src/engine/rulebook/versions.ts';
import { measure } from '../../src/engine/table/measure.ts';
import { games } from '../../src/rulesets/index.ts';
import * as anima from '../anima-tactics/table.ts';
import { armed, b, reply, rifle, shoot } from '../dark-age/scene.ts';

/** A wood across the line of fire. The shooter's base ends at x = 10.5. */
const wood = (from, to, kind) => ({
  id: `wood${from}`,
  shape: { type: 'rect', x: (from + to) / 2, y: 10, width: to - from, depth: 12 },
  cover: 'heavy',
  ...kind,
});
const dense = (from, to) => wood(from, to, { blocksSight: true });

async function view(gap, terrain, options = undefined) {
  const board = { models: [armed(rifle), b(gap)], terrain, options };
  const { sight, cover, houseRulings } = await reply('measure', { board, from: 'a', to: 'b' });
  return { sight, cover, isReported: houseRulings.some(({ option }) => option === 'terrainDepth') };
}

it('a controlled piece is ignored only if the line of fire is out of it within 3" of the shooter', async () => {
  expect(await view(8, [wood(11, 13.5)])).toMatchObject({ cover: 'none', isReported: false });
  expect(await view(8, [wood(11, 13.51)])).toMatchObject({ cover: 'heavy', isReported: true });
  expect(await view(3, [wood(11, 30)])).toMatchObject({ cover: 'none', isReported: false });
  expect(await view(8, [wood(12, 16)])).toMatchObject({ cover: 'heavy', isReported: false });
  expect((await shoot(rifle, 7, [], { terrain: [wood(11, 25)] })).numbers).toEqual([7]);
});

it('a model sees out of a dense wood, and is seen in it, through 3" and no more', async () => {
  expect(await view(10, [dense(5, 13.5)])).toMatchObject({ sight: true, isReported: false });
  expect(await view(10, [dense(5, 13.51)])).toMatchObject({ sight: false, isReported: true });
  expect(await view(10, [dense(17.5, 30)])).toMatchObject({ sight: true, isReported: false });
  expect(await view(10, [dense(17.49, 30)])).toMatchObject({ sight: false, isReported: true });
});

it('two models in one wood see each other while their depths meet', async () => {
  expect((await view(6, [dense(5, 30)])).sight).toBe(true);
  expect((await view(6.02, [dense(5, 30)])).sight).toBe(false);
});

it('the option is not reported for sight that something else blocks anyway', async () => {
  expect(await view(10, [dense(16, 30), dense(13, 14)])).toMatchObject({ sight: false, isReported: false });
});

it('the option sets the depth', async () => {
  expect(await view(14, [dense(5, 30)], { terrainDepth: 14 })).toEqual({
    sight: true,
    cover: 'none',
    isReported: false,
  });
  expect(await view(8, [wood(11, 12)], { terrainDepth: 0 })).toMatchObject({ cover: 'heavy', isReported: true });
});

it('it holds in Anima Tactics too', async () => {
  const board = { models: [anima.archer(), anima.b(8)], terrain: [wood(11, 25)] };
  const ruling = await anima.rule(board, anima.attack, [9], anima.stands);
  expect([ruling.by('cover', 'attack'), ruling.options]).toEqual([-2, ['heavyCover', 'terrainDepth']]);
});

it.each([
  ['dark-age', [armed(rifle), b(14)]],
  ['anima-tactics', [anima.archer(), anima.b(14)]],
])('version 1 of %s sees and shoots through any depth', (id, models) => {
  const seen = measure(atVersion(games[id], 1), { board: { models, terrain: [dense(5, 30)] }, from: 'a', to: 'b' });
  expect(seen).toMatchObject({ sight: true, cover: 'none' });
  expect(seen.houseRulings.map(({ option }) => option)).not.toContain('terrainDepth');
});
