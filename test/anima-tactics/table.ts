import { post } from '../support/api.ts';
import { firstRulerOf, rulerOf } from '../support/rulings.ts';

const STATS = {
  attack: 5,
  damage: 4,
  defense: 9,
  armor: 2,
  life: 14,
  resistance: 8,
  walk: 8,
  run: 12,
  apMax: 4,
  apRecovery: 3,
};

/** A model on a 1" base. */
export const model = (id, side, x, y, { stats, ...card } = {}) => ({
  id,
  side,
  x,
  y,
  base: 25.4,
  stats: { ...STATS, ...stats },
  ...card,
});

export const a = (card) => model('a', 'red', 10, 10, card);
export const archer = (card) => a({ stats: { range: 16 }, ...card });
/** An enemy `gap` inches from `a`. */
export const b = (gap = 0, card = {}) => model('b', 'blue', 11 + gap, 10, card);

export const inState = (name, level = 1, state = {}) => ({ state: { ...state, counters: { [name]: level } } });
export const having = (...abilities) => ({ abilities });
/** A card with the one special `s`. */
export const special = (kind, fields = {}) => ({ specials: [{ id: 's', kind, ap: 2, ...fields }] });
export const giveState = (state, level = 1) => ({ type: 'state', state, level });

/** A strip of terrain 1" wide across the line from `a` to `b`. */
export const strip = (x, nature) => ({
  id: `strip${x}`,
  shape: { type: 'rect', x, y: 10, width: 1, depth: 6 },
  ...nature,
});

export const attack = { type: 'attack', actor: 'a', target: 'b' };
export const charge = { type: 'charge', actor: 'a', target: 'b' };
export const escapeTry = { type: 'escape', actor: 'a' };
export const seek = { type: 'seek', actor: 'a' };
export const use = { type: 'use', actor: 'a', special: 's' };
export const startRound = { type: 'start-round' };
export const withSpecial = (action) => ({ ...action, special: 's' });
export const walkTo = (x, y = 10) => ({ type: 'walk', actor: 'a', to: { x, y } });
export const runTo = (x, y = 10) => ({ type: 'run', actor: 'a', to: { x, y } });
export const effectOn = (target, ...effects) => ({ type: 'effect', target, effects });

export const stands = { 'b.reaction': 'none' };
export const dodges = { 'b.reaction': 'dodge' };
export const counters = { 'b.reaction': 'counterattack', 'b.strike': 'strike', 'a.reaction': 'none' };

export const rule = rulerOf('anima-tactics');
export const ruleFirst = firstRulerOf('anima-tactics');

/** Starts a round on a board that may come from the middle of one. `faces` come before those for initiative. */
export const nextRound = (board, faces = [], choices = undefined) =>
  rule(Array.isArray(board) ? board : { ...board, turn: { round: 1 } }, startRound, [...faces, 9, 2], choices);

export const send = (route, body) => post(`/v1/anima-tactics/${route}`, body);
export const oddsOf = async (models, action, choices) =>
  (await send('odds', { board: { models }, action, choices })).body;

export const optionsOf = ({ need }) => need.options.map(({ id, special }) => (special ? `${id}:${special}` : id));
export const outcomesOf = (ruling) => ruling.rollsFor('attack').map(({ outcome }) => outcome);
export const lifeOf = (ruling, id = 'b') => ruling.model(id).state.life;
