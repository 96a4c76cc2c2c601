import { describe, expect, it } from 'vitest';
import { polygon, signedDistance } from '../../src/geometry/region.ts';
import { check, legalActions, measure, path, resolve } from '../../src/index.ts';
import { model } from '../anima-tactics/table.ts';
import { a, b, blue, inReserve, inRound, mortar, red, rifle, SOLID, wall } from '../dark-age/scene.ts';
import { forSeeds } from '../support/random.ts';
import { afterRound, zoned } from './field.ts';

const GAME = 'dark-age';
const listed = (board, more = {}) => legalActions(GAME, { board, points: true, ...more });
const offersOf = ({ actions }, type) => actions.filter(({ action }) => action.type === type);
const toward = ({ actions }, type, id) => actions.find(({ goal }) => goal?.type === type && goal.id === id);
const after = (board, action) => resolve(GAME, { board, action, assumeDefaults: true, dice: { seed: '1' } }).board;

it('a board without a scenario is offered no point, unless that is asked for', () => {
  const board = inRound([a(), b(9)]);
  expect(offersOf(legalActions(GAME, { board }), 'move')).toEqual([]);
  expect(offersOf(listed(board), 'move')).toHaveLength(1);
  expect(offersOf(legalActions(GAME, { board: { ...board, scenario: {} } }), 'move')).toHaveLength(1);
});

describe('placements', () => {
  const forces = [inReserve(a()), inReserve(b())];

  it('come nearest to each objective, and spread over the zone', () => {
    const legal = listed(zoned(forces, { objectives: [{ id: 'well', x: 40, y: 20 }] }), { actor: 'a' });
    expect(toward(legal, 'objective', 'well').action.to).toEqual({ x: expect.closeTo(40, -0.5), y: 7.5 });
    expect(new Set(legal.actions.map(({ action }) => action.to.x)).size).toBeGreaterThan(3);
  });

  it('find the last gap in a crowded zone', () => {
    const zones = [{ side: 'red', shape: { type: 'rect', x: 5, y: 5, width: 3.2, depth: 1 } }];
    const board = zoned([red('c', 3.9, 5), red('d', 6.1, 5), ...forces], { zones });
    expect(offersOf(listed(board), 'place')).not.toEqual([]);
  });

  it('reach as far as an ability allows', () => {
    const board = zoned([inReserve(a({ abilities: ['Infiltrate'] })), blue('b', 5, 44)]);
    expect(toward(listed(board), 'zone', 'blue').action.to.y).toBeGreaterThan(25);
  });

  it('are offered for a model on the table only when it is asked about', () => {
    const board = zoned([red('a', 5, 5), blue('b', 5, 44)]);
    expect(listed(board).actions.map(({ action }) => action)).toEqual([
      { type: 'end-deployment', side: 'red' },
      { type: 'end-deployment', side: 'blue' },
    ]);
    expect(offersOf(listed(board, { actor: 'a' }), 'place')).not.toEqual([]);
  });

  it('include markers for a model in hiding, and later each marker as a place', () => {
    const spy = model('a', 'red', undefined, undefined, { abilities: ['Infiltration'] });
    const board = zoned([spy, model('c', 'red', 5, 4), model('b', 'blue', 5, 44)]);
    const [{ action }] = legalActions('anima-tactics', { board }).actions;
    const { models, deployment } = resolve('anima-tactics', { board, action }).board;
    const later = legalActions('anima-tactics', { board: afterRound(1, models, { deployment }) });
    expect(offersOf(later, 'place').map((offer) => offer.action.to)).toEqual(expect.arrayContaining(action.markers));
  });
});

describe('moves', () => {
  it('lead out of a dead end and round it, to an objective that is several moves away', () => {
    const points = [
      [8, 5],
      [14, 5],
      [14, 15],
      [8, 15],
      [8, 14],
      [13, 14],
      [13, 6],
      [8, 6],
    ].map(([x, y]) => ({ x, y }));
    const terrain = [{ id: 'yard', shape: { type: 'polygon', points }, ...SOLID }];
    let board = {
      models: [a({ stats: { ap: 9 } }), blue('b', 40, 40)],
      terrain,
      scenario: { objectives: [{ id: 'well', x: 18, y: 10 }] },
    };
    for (
      let offer = toward(listed(board), 'objective', 'well');
      offer;
      offer = toward(listed(board), 'objective', 'well')
    )
      board = after(board, offer.action);
    expect(board.models[0]).toMatchObject({ x: 18, y: 10, state: { ap: 4 } });
  });

  it('go less far through rough ground, and stop beside a friend that is in the way', () => {
    const endOf = (board) => toward(listed(board, { actor: 'a' }), 'enemy', 'b').action.path.at(-1);
    expect(endOf({ models: [a(), b(20)], terrain: [wall(12, { movement: 'rough' }, { width: 1 })] }).x).toBeCloseTo(
      13,
      1,
    );
    expect(endOf({ models: [a(), red('c', 14, 10), b(20)] }).x).toBeGreaterThan(12.9);
  });

  it('end in contact with an enemy that is near enough, and say how far off one that is not', () => {
    expect(toward(listed({ models: [a(), b(3)] }), 'enemy', 'b').goal.distance).toBe(0);
    expect(toward(listed({ models: [a(), b(9)] }), 'enemy', 'b').goal.distance).toBe(5);
  });

  it('take cover behind a piece, from the nearest enemy', () => {
    const board = { models: [red('a', 10, 15), blue('b', 25, 10)], terrain: [wall(12, { cover: 'heavy' })] };
    const { action, text } = toward(listed(board, { actor: 'a' }), 'cover', 'wall12');
    expect(measure(GAME, { board, from: 'b', to: 'a' }).cover).toBe('none');
    expect(measure(GAME, { board: after(board, action), from: 'b', to: 'a' }).cover).toBe('heavy');
    expect(text).toMatch(/into the cover of wall12/);
  });
});

it('a blast is offered between enemies that stand together, but not over as many friends', () => {
  const models = [a({ weapons: [mortar] }), blue('b', 20, 8), blue('c', 20, 12), blue('d', 20, 20)];
  const pointsOn = (all) => listed(inRound(all), { actor: 'a' }).actions.flatMap(({ action }) => action.point ?? []);
  expect(pointsOn(models)).toEqual([{ x: 20, y: 10 }]);
  expect(pointsOn([...models, red('e', 19, 10), red('f', 21, 10)])).toEqual([]);
});

describe('for one actor', () => {
  const rulesAgainst = ({ refused }, type) =>
    refused.find(({ action }) => action.type === type).violations.map(({ rule }) => rule);

  it('each missing action comes with what `check` would say of it', () => {
    const board = inRound([a({ weapons: [rifle] }), b(20)]);
    const { refused } = listed(board, { actor: 'a' });
    expect(refused.map(({ action }) => action.type)).toEqual(expect.arrayContaining(['attack', 'charge', 'stand']));
    for (const { action, violations } of refused) expect(violations).toEqual(check(GAME, { board, action }).violations);
  });

  it('a model that is out of turn, in reserve or dead says so', () => {
    const board = inRound([
      a(),
      b(3, { weapons: [rifle] }),
      inReserve(red('c', 0, 0)),
      red('d', 30, 30, { state: { removed: true } }),
    ]);
    for (const type of ['attack', 'move'])
      expect(rulesAgainst(listed(board, { actor: 'b' }), type)).toEqual(['turn-order']);
    expect(rulesAgainst(listed(board, { actor: 'c' }), 'place')).toEqual(['deployment']);
    expect(rulesAgainst(listed(board, { actor: 'd' }), 'activate')).toEqual(['targeting']);
  });

  it('a move can end on every corner of the outline, wherever the model stands', () =>
    forSeeds(6, ({ between }) => {
      const [x, y] = [between(800, 1060) / 100 + 0.0037, between(800, 1200) / 100];
      const terrain = [
        wall(12, SOLID, { depth: 2 }),
        { id: 'bog', shape: { type: 'circle', x: 7, y: 12, radius: 2 }, movement: 'rough' },
      ];
      const board = { models: [a({ x, y }), red('c', 9, 6.5), blue('b', 12, 14)], terrain };
      const corners = listed(board, { actor: 'a' }).reach[0].outlines.flat();
      expect(corners.length).toBeGreaterThan(50);
      expect(corners.filter((to) => !path(GAME, { board, actor: 'a', to }).found)).toEqual([]);
    }));

  it('the outline holds the places that a path reaches, and no others', () => {
    const terrain = [
      wall(12, SOLID, { depth: 2 }),
      { id: 'bog', shape: { type: 'circle', x: 7, y: 12, radius: 2 }, movement: 'rough' },
    ];
    const board = { models: [a({ stats: { mv: 6 } }), red('c', 9, 7), blue('b', 12, 14)], terrain };
    const regions = listed(board, { actor: 'a' }).reach[0].outlines.map(polygon);
    const verdicts = new Set();
    for (let x = 3.6; x < 17; x += 1.7) {
      for (let y = 3.7; y < 17; y += 1.7) {
        const depths = regions.map((region) => signedDistance(region, { x, y }));
        if (depths.some((depth) => Math.abs(depth) < 0.15)) continue;
        const isInside = depths.filter((depth) => depth < 0).length % 2 === 1;
        expect(path(GAME, { board, actor: 'a', to: { x, y } }).found, `at ${x}, ${y}`).toBe(isInside);
        verdicts.add(isInside);
      }
    }
    expect(verdicts.size).toBe(2);
  });
});

it('on a board far past any real one the advice is cut short, and the bare list is whole', () => {
  const models = Array.from({ length: 300 }, (_, at) => inReserve((at % 2 ? blue : red)(`m${at}`, 0, 0)));
  const legal = listed({ models, table: { width: 200, depth: 200 } });
  expect(legal).toMatchObject({ partial: true, reserves: { length: 300 } });
  expect(offersOf(legal, 'place')).not.toEqual([]);
});
