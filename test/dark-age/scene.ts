/** Small Dark Age boards. Bases are 1" across, so a gap is the distance between centers less 1. */
import { expect } from 'vitest';
import { post } from '../support/api.ts';
import { rulerOf } from '../support/rulings.ts';
import { rulerAt } from '../support/versions.ts';

export const STATS = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 3 };

/** Against the usual stats it hits on 10 and is saved on 10. */
export const sword = { id: 'sword', as: 6, pw: 4 };
export const pike = { ...sword, id: 'pike', pattern: { type: 'reach' } };
/** Against the usual stats it hits on 12 up to 4" and is saved on 9. */
export const rifle = { id: 'rifle', as: 8, pw: 5, rn: 16, mal: 19 };
export const mortar = { ...rifle, id: 'mortar', pattern: { type: 'blast', radius: 2 } };
export const flamer = { id: 'flamer', as: 6, pw: 4, mal: 18, pattern: { type: 'spray' } };

const modelOf =
  (side) =>
  (id, x, y, { stats, ...card } = {}) => ({ id, side, x, y, base: 25.4, stats: { ...STATS, ...stats }, ...card });

export const [red, blue, green] = ['red', 'blue', 'green'].map(modelOf);
export const inReserve = ({ x: _x, y: _y, ...model }) => model;

/** The usual actor, at (10, 10). */
export const a = (card = {}) => red('a', 10, 10, { weapons: [sword], ...card });
export const armed = (...weapons) => a({ weapons });
/** Its enemy, `gap` inches along x. */
export const b = (gap = 0, card = {}) => blue('b', 11 + gap, 10, card);
export const holding = (counters, state = {}) => ({ state: { counters, ...state } });

/** A piece 0.5" thick and 6" long, across the line y = 10. */
export const wall = (x, kind, shape = {}) => ({
  id: `wall${x}`,
  shape: { type: 'rect', x, y: 10, width: 0.5, depth: 6, ...shape },
  ...kind,
});

export const SOLID = { blocksSight: true, movement: 'impassable' };

export const attack = { type: 'attack', actor: 'a', target: 'b' };
export const charge = { ...attack, type: 'charge' };
export const moveTo = (x, y = 10, actor = 'a') => ({ type: 'move', actor, to: { x, y } });
export const act = (type, actor = 'a') => ({ type, actor });
export const end = (actor = 'a') => act('end-activation', actor);
export const effect = (target, ...effects) => ({ type: 'effect', target, effects });
export const wound = (amount) => ({ type: 'wound', amount });
export const startRound = { type: 'start-round' };

export const inRound = (models, turn = {}, options = undefined) => ({
  models,
  turn: { round: 1, side: 'red', ...turn },
  options,
});

export async function reply(route, body) {
  const { status, body: answer } = await post(`/v1/dark-age/${route}`, body);
  expect(status, JSON.stringify(answer)).toBe(200);
  return answer;
}

const resolve = rulerOf('dark-age');
export const ruleAtVersion1 = rulerAt('dark-age', 1);

/** A ruling that must use every face that it is sent, and whose board must be a valid request. */
export async function rule(board, action, faces = [], choices = undefined) {
  const ruling = await resolve(board, action, faces, choices);
  const { status, steps, need, unused } = ruling;
  if (status === 'pending') expect(ruling.rolls).toHaveLength(faces.length);
  expect(unused?.faces).toBeUndefined();
  if (ruling.board) await reply('validate', { board: ruling.board });
  const rolls = [...steps.filter(({ type }) => type === 'roll'), ...(need?.type === 'roll' ? [need] : [])];
  return {
    ...ruling,
    /** The target number of each roll, the awaited one included. */
    numbers: rolls.flatMap(({ targetNumber }) => targetNumber ?? []),
    outcomes: rolls.flatMap(({ outcome }) => outcome ?? []),
    targets: ruling.rollsFor('to-hit').map(({ target }) => target),
    savers: ruling.rollsFor('save').map(({ model }) => model),
    templates: steps.filter(({ type }) => type === 'template'),
    offered: need?.options?.map(({ id }) => id),
    state: (id) => ruling.model(id).state,
    hp: (id) => ruling.model(id).state.hp,
  };
}

/** Plays actions in turn, each on the board that the last returned. A step is an action, or `[action, faces]`. */
export async function playOut(start, ...steps) {
  let ruling = { board: start };
  for (const step of steps) {
    expect(ruling.board, ruling.summary).toBeDefined();
    ruling = await rule(ruling.board, ...(Array.isArray(step) ? step : [step]));
  }
  return ruling;
}

/** `a` strikes `b` in contact, with a sword changed by `fields`. */
export const strike = (fields, faces = [], target = {}, options = undefined) =>
  rule({ models: [armed({ ...sword, ...fields }), b(0, target)], options }, attack, faces);

/** The same, with a sword that has one ability. */
export const strikeWith = (ability, ...rest) => strike({ abilities: [ability] }, ...rest);

/** `a` shoots `b` across a gap. */
export const shoot = (weapon, gap, faces = [], board = {}) =>
  rule({ models: [armed(weapon), b(gap)], ...board }, attack, faces);

export async function legalActions(board, actor = undefined) {
  const { actions } = await reply('legal-actions', { board: Array.isArray(board) ? { models: board } : board, actor });
  return actions.map(({ action }) => action);
}
