import { expect, it } from 'vitest';
import { check } from '../../src/engine/judging/resolve.ts';
import { movementViolations } from '../../src/engine/movement/movement.ts';
import { findPath } from '../../src/engine/movement/path.ts';
import { Pathfinder } from '../../src/engine/movement/pathfinder.ts';
import { overlap, radiusOf } from '../../src/engine/table/measuring.ts';
import { routeThrough } from '../../src/engine/table/route.ts';
import { Table } from '../../src/engine/table/table.ts';
import { offset, unitAt, unitToward } from '../../src/geometry/point.ts';
import { darkAge } from '../../src/rulesets/dark-age/index.ts';
import { forSeeds } from '../support/random.ts';

const SIZE = 16;
const BOARDS = 40;

/** Quicker than the seeded dice, since each board takes tens of thousands of numbers. */
function realsOf(random) {
  let state = random.between(1, 360) * 129_600 + random.between(1, 360) * 360 + random.between(1, 360);
  return (least, most) => {
    state = (state * 48_271) % 2_147_483_647;
    return least + ((most - least) * state) / 2_147_483_647;
  };
}

const placeOf = (real) => ({ x: real(1, SIZE - 1), y: real(1, SIZE - 1) });

function shapeOf(real) {
  const [kind, center] = [real(0, 3), placeOf(real)];
  if (kind < 1) return { type: 'circle', ...center, radius: real(0.2, 3) };
  if (kind < 2) return { type: 'rect', ...center, width: real(0.2, 3), depth: real(1, 9), rotation: real(0, 180) };
  const cornerAt = (_, index) => offset(center, unitAt(index * 45 + real(0, 40)), real(0.5, 4));
  return { type: 'polygon', points: Array.from({ length: 8 }, cornerAt) };
}

function sceneOf(real) {
  const terrain = Array.from({ length: 6 }, (_, index) => ({
    id: `t${index}`,
    shape: shapeOf(real),
    movement: real(0, 1) < 0.5 ? 'rough' : 'impassable',
  }));
  const board = { table: { width: SIZE, depth: SIZE }, terrain, models: [] };
  const stats = { ap: 3, df: 4, ar: 14, mv: 60, ps: 12, hp: 3 };
  const isFree = (model) => costOf(board, model, [model], { allowance: 0 }) === 0;
  while (board.models.length < 7) {
    const side = board.models.length % 3 === 0 ? 'red' : 'blue';
    const model = { id: `m${board.models.length}`, side, base: real(25, 50), stats, ...placeOf(real) };
    if (isFree(model) && !board.models.some((other) => overlap(model, other))) board.models.push(model);
  }
  return board;
}

/** What the movement rule makes of a path: infinite if it is illegal. */
function costOf(board, mover, path, gait) {
  const table = new Table(board);
  const route = routeThrough(table, mover, path, gait);
  return movementViolations(table, mover, route, gait).length === 0 ? route.cost : Number.POSITIVE_INFINITY;
}

/** The least cost met while jiggling a path's points, adding some and dropping some. */
function bestNear(real, start, cost, jiggleEnd, tries) {
  let [path, least] = [start, cost(start)];
  for (let count = 0; count < tries; count++) {
    const [index, reach, kind] = [Math.floor(real(0, path.length)), 10 ** real(-2.3, 0.3), real(0, 1)];
    const jiggled = offset(path[index], unitAt(real(0, 360)), reach);
    const isEnd = index === path.length - 1;
    let other = isEnd ? path.with(index, jiggleEnd(jiggled)) : path.with(index, jiggled);
    if (kind < 0.15) other = path.toSpliced(index, 0, jiggled);
    else if (kind < 0.25 && !isEnd) other = path.toSpliced(index, 1);
    const otherCost = cost(other);
    if (otherCost < least) [path, least] = [other, otherCost];
  }
  return least;
}

/** The least cost of paths thrown at random, the best few of them improved, and of paths near the found one. */
function bestSampled(real, found, cost, endNear) {
  const thrown = Array.from({ length: 300 }, (_, index) => [
    ...Array.from({ length: index % 4 }, () => placeOf(real)),
    endNear(placeOf(real)),
  ]);
  const legal = thrown.map((path) => ({ path, cost: cost(path) })).filter((each) => Number.isFinite(each.cost));
  const best = legal.sort((one, other) => one.cost - other.cost).slice(0, 2);
  const starts = [...best.map(({ path }) => path), ...(found ? [found] : [])];
  return Math.min(...starts.map((path) => bestNear(real, path, cost, endNear, 400)));
}

const touching = (mover, target) => (point) =>
  offset(target, unitToward(target, point), radiusOf(mover) + radiusOf(target));

it.each(['to', 'target'])(
  'a path found by "%s" is legal, and no sampled legal path is 0.05" shorter',
  async (field) => {
    let bent = 0;
    await forSeeds(BOARDS, (random) => {
      const real = realsOf(random);
      const board = sceneOf(real);
      const [mover, target] = board.models;
      const to = placeOf(real);
      const { path, length = Number.POSITIVE_INFINITY } = findPath(darkAge, {
        board,
        actor: mover.id,
        ...(field === 'to' ? { to } : { target: target.id }),
      });
      if (path)
        expect(check(darkAge, { board, action: { type: 'move', actor: mover.id, path } }).violations).toEqual([]);
      if (path?.length > 1) bent++;
      const cost = (sampled) => costOf(board, mover, sampled, { allowance: 60 });
      const endNear = field === 'to' ? () => to : touching(mover, target);
      expect(bestSampled(real, path, cost, endNear)).toBeGreaterThanOrEqual(length - 0.05);
    });
    expect(bent).toBeGreaterThan(BOARDS / 4);
  },
);

it('no straight line into contact is 0.05" shorter than the one found', () =>
  forSeeds(BOARDS, (random) => {
    const real = realsOf(random);
    const board = sceneOf(real);
    const [mover, ...others] = board.models;
    const gait = { allowance: 60, isStraight: true, crossesEnemies: random.pick([undefined, 'flight']) };
    const pathfinder = new Pathfinder(new Table(board), mover, gait);
    for (const target of others.filter((other) => !new Table(board).touching(mover).includes(other))) {
      const { cost = Number.POSITIVE_INFINITY, points = [mover, mover] } = pathfinder.intoContact(target) ?? {};
      const ends = Array.from({ length: 90 }, (_, step) =>
        touching(mover, target)(offset(target, unitAt(step * 4), 1)),
      );
      expect(points).toHaveLength(2);
      expect(Math.min(...ends.map((end) => costOf(board, mover, [end], gait)))).toBeGreaterThanOrEqual(cost - 0.05);
    }
  }));

it('a search that is taken up again for further goals finds what a fresh one does', () =>
  forSeeds(BOARDS / 4, (random) => {
    const board = sceneOf(realsOf(random));
    const [mover, ...others] = board.models;
    const fresh = () => new Pathfinder(new Table(board), mover, { allowance: 12 });
    const shared = fresh();
    for (const target of others)
      expect(shared.intoContact(target)?.cost ?? -1).toBeCloseTo(fresh().intoContact(target)?.cost ?? -1, 2);
  }));
