/** What the corpus's players do next. They prefer what the corpus has least of. */
import { offersFor } from '../../examples/bot/choose.ts';
import { anyAction, randomMove } from '../support/random.ts';

const modelOf = ({ models }, id) => models.find((model) => model.id === id);

function kindOf(board, { type, actor, weapon, special, mode, aim, focus, unlink }) {
  const { weapons = [], specials = [] } = modelOf(board, actor) ?? {};
  const { pattern, rn } = weapons.find(({ id }) => id === weapon) ?? {};
  const { kind, area, upkeep } = specials.find(({ id }) => id === special) ?? {};
  return JSON.stringify([type, pattern?.type, !rn, kind, !area, !upkeep, !mode, aim, focus, unlink]);
}

/** The action with fields that `legal-actions` never offers: other targets, a point, a declaration. */
function embellished(random, ruleset, board, action) {
  const near = ({ x, y }) => ({ x: x + random.between(-12, 12) / 10, y: y + random.between(-12, 12) / 10 });
  const target = modelOf(board, action.target);
  if (target?.x === undefined || !['attack', 'charge'].includes(action.type)) return action;
  if (action.weapon && random.chance(25)) return { ...action, target: undefined, point: near(target) };
  for (;;) {
    const { type, measured, modifiers, nextTargets } = anyAction(random, ruleset, board);
    if (type === action.type && (measured || modifiers || nextTargets))
      return { ...action, measured, modifiers, nextTargets };
  }
}

function moveOf(random, board, move) {
  const { to, ...action } = randomMove(random, board, move);
  if (random.chance(70)) return { ...action, to };
  const { x, y } = modelOf(board, action.actor);
  const share = (part) => ({ x: x + (to.x - x) * part, y: y + (to.y - y) * part });
  return { ...action, path: [{ ...share(0.4), x: share(0.4).x + 0.5 }, share(0.7)] };
}

function effectOf(random, ruleset, board) {
  for (;;) {
    const action = anyAction(random, ruleset, board);
    if (action.type === 'effect') return action;
  }
}

/** It may be illegal, and is then refused. */
export function nextAction(random, { ruleset, library, tried }, board) {
  const reserves = board.models.filter(({ x, state }) => x === undefined && !state.removed);
  if (board.turn.side === undefined && reserves.length > 0 && random.chance(75))
    return {
      type: 'place',
      actor: random.pick(reserves).id,
      to: { x: random.between(3, 17), y: random.between(3, 17) },
    };
  if (random.chance(3)) return effectOf(random, ruleset, board);

  const { actions, moves } = library.legalActions(ruleset.id, { board });
  const listed = actions.map(({ action }) => action);
  const aimed = listed.filter(({ type }) => type === 'attack' || type === 'charge');
  const others = listed.filter(({ type }) => type !== 'end-activation');
  if (moves.length > 0 && random.chance(aimed.length > 0 ? 12 : 50)) return moveOf(random, board, random.pick(moves));
  const pool = aimed.length > 0 && random.chance(60) ? aimed : others.length > 0 && random.chance(75) ? others : listed;
  if (pool.length === 0) return effectOf(random, ruleset, board);
  const timesOf = (action) => tried.get(kindOf(board, action)) ?? 0;
  const [action] = [random.pick(pool), random.pick(pool), random.pick(pool)].sort((a, b) => timesOf(a) - timesOf(b));
  tried.set(kindOf(board, action), timesOf(action) + 1);
  return random.chance(14) ? embellished(random, ruleset, board, action) : action;
}

export const anyOffer = (random, { ruleset, library }, board) =>
  random.pick(offersFor(board, library.legalActions(ruleset.id, { board }))).action;

/** Answers for a side's own models, sent before they are asked. Some will be of no use, and some forbidden. */
export function answersAhead(random, { models }, side) {
  const own = models.filter((model) => model.side === side && !model.state.removed);
  const guesses = own.flatMap(({ id, specials }) =>
    specials
      ? [
          [`${id}.reaction`, random.pick(['dodge', 'counterattack', 'none', { option: 'dodge', special: 'special3' }])],
          [`${id}.reaction.2`, random.pick(['dodge', 'counterattack'])],
          [`${id}.strike`, random.pick(['strike', 'decline'])],
          [`${id}.gnosis`, random.pick(['spend', 'none'])],
          [`${id}.upkeep`, random.pick(['pay', 'end'])],
        ]
      : [
          [`${id}.pierce`, random.pick([...models.map((model) => model.id), 'decline'])],
          [`${id}.blast`, { point: { x: 1, y: 1 } }],
          [`${id}.reaction`, random.pick(['attack', 'none'])],
        ],
  );
  return Object.fromEntries(guesses.filter(() => random.chance(40)));
}
