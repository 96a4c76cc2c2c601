/** The terms in which short, scripted games are written. */

export const SOLID = { blocksSight: true, movement: 'impassable' };
export const rect = (id, x, y, width, depth, nature) => ({
  id,
  shape: { type: 'rect', x, y, width, depth },
  ...nature,
});
export const act = (type, actor, fields = {}, faces = [], choices = {}) => ({
  action: { type, actor, ...fields },
  faces,
  choices,
});
export const startRound = (faces) => act('start-round', undefined, {}, faces);
export const end = (actor) => act('end-activation', actor);
export const reserve = (model) => ({ ...model, x: undefined, y: undefined });
export const patch = (path, value) => ({ correction: { patch: [{ op: 'add', path, value }] } });

/** `shows` tells whether an export has what release 1.0.0 made of the case. */
export const situation = (name, models, board, script, shows) => ({
  ref: `situation/${name}`,
  diceMode: 'table',
  board: { models, turn: { round: 1, side: 'red' }, ...board },
  script,
  shows,
});

const steps = ({ events }) => events.flatMap(({ payload }) => (payload.patch && payload.ruling?.steps) || []);
export const has = (file, wanted) =>
  steps(file).some((step) => Object.entries(wanted).every(([key, value]) => step[key] === value));
export const hurts = (model) => (file) => has(file, { type: 'damage', model });
export const stateOf = ({ game }, id) => game.board.models.find((model) => model.id === id).state;
export const asks = ({ events }, id) => events.some(({ payload }) => payload.waiting?.need.id === id);

export const says = (key) => (file) => JSON.stringify(file.events).includes(`.${key}","args"`);
export const reports =
  (option) =>
  ({ events }) =>
    events.some(({ payload }) => payload.ruling?.houseRulings.some((ruling) => ruling.option === option));
