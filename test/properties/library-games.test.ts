/** Whole stored games between invented Dark Age forces that print random abilities of the library. */
import { expect, it } from 'vitest';
import { broughtNames } from '../../src/engine/abilities/reading/brought-cards.ts';
import { legalActions } from '../../src/engine/judging/legal-actions.ts';
import { check } from '../../src/engine/judging/resolve.ts';
import { Refusal } from '../../src/games/refusal.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { verify } from '../games/forgery.ts';
import { OfflineGame } from '../games/offline-game.ts';
import { abilitiesOf, forSeeds, randomAnswer, randomMove } from '../support/random.ts';

/** `LIBRARY_GAMES=200` plays that many. */
const GAMES = Number(process.env.LIBRARY_GAMES ?? 2);
const MOST_EVENTS = 3000;

const ruleset = rulesets.find(({ id }) => id === 'dark-age');
const { library } = ruleset.language;
const PRINTED = abilitiesOf(ruleset);
const FOR_WEAPONS = PRINTED.filter((name) => library.withId(library.read(name)?.id)?.isForWeapons);

/** The names and keywords that the library, and its worked examples, ask for. */
const NAMES = ['guard', 'squire', 'raider', 'Marius', 'Buzzblade', 'Harpy', 'Drillhead'];
const KEYWORDS = ['Mutant', 'Trueborn', 'Brood', 'Character'];
const BROUGHT = broughtNames(library.entries.map(({ definition }) => definition));

const WEAPONS = [
  { id: 'blade', as: 7, pw: 5, attacks: 2 },
  { id: 'maul', as: 6, pw: 4, modes: [{ id: 'plain' }, { id: 'powered', pw: 8 }] },
  { id: 'pike', as: 6, pw: 6, pattern: { type: 'reach' } },
  { id: 'rifle', as: 8, pw: 6, rn: 12, rf: 2, mal: 18 },
  { id: 'dread', as: 7, pw: 4, rn: 8, psychogenic: true },
  { id: 'mortar', as: 6, pw: 5, rn: 12, rf: 1, mal: 18, pattern: { type: 'blast', radius: 2 } },
  { id: 'flamer', as: 6, pw: 4, mal: 19, pattern: { type: 'spray' } },
];

function cardOf({ between, pick, chance }, name, most) {
  const some = (list, count) => [...new Set(Array.from({ length: count }, () => pick(list)))];
  return {
    name,
    size: pick(['small', 'medium', 'medium', 'large', 'huge']),
    keywords: ['Pack', ...some(KEYWORDS, between(0, 2))],
    stats: { ap: 3, df: between(3, 6), ar: between(10, 16), mv: between(3, 5), ps: between(8, 15), hp: between(1, 3) },
    abilities: [...(chance(50) ? ['Squadlink (Pack) (3)'] : []), ...some(PRINTED, between(most / 2, most))],
    weapons: some(WEAPONS, 2).map((weapon) => ({ ...weapon, abilities: some(FOR_WEAPONS, between(0, 2)) })),
    powers: chance(30) ? [{ id: 'mend', tn: 12, rn: 4, effects: [{ type: 'heal', amount: 1 }] }] : [],
  };
}

function boardOf(random) {
  const forceOf = (side, y) =>
    [7, 10, 13].map((x) => ({ id: `${side}-${x}`, side, x, y, ...cardOf(random, random.pick(NAMES), 6) }));
  const spare = (name) => ({
    ...cardOf(random, name, 0),
    abilities: random.chance(50) ? [random.pick(FOR_WEAPONS)] : [],
  });
  const models = [...forceOf('red', 7), ...forceOf('blue', 13)];
  for (const model of models) if (model.abilities.includes('Combat Tactics')) model.cards = [spare('Other stance')];
  return {
    table: { width: 20, depth: 20 },
    terrain: [
      { id: 'ruin', shape: { type: 'circle', x: 4, y: 10, radius: 1 }, blocksSight: true, movement: 'impassable' },
      { id: 'scrub', shape: { type: 'rect', x: 12, y: 10, width: 3, depth: 1 }, cover: 'light', movement: 'rough' },
    ],
    models,
    cards: BROUGHT.map(spare),
    scenario: { objectives: [{ id: 'well', x: 9, y: 10 }] },
    options: { rounds: 3, abilityEdition: random.pick(['2013', '2017']) },
  };
}

/** Mostly a deed, of a type picked first so that the many attacks do not crowd out the rest. */
function nextAction(random, board) {
  const { side, active } = board.turn;
  const mayActivate = ({ id }) => check(ruleset, { board, action: { type: 'activate', actor: id } }).status === 'legal';
  const actor = active ?? random.pick(board.models.filter((model) => model.side === side && mayActivate(model)))?.id;
  if (actor !== active && random.chance(70)) return { type: 'activate', actor };
  const { actions, moves } = legalActions(ruleset, { board, actor, points: false });
  expect(actions, `a game that is not over has an action: ${JSON.stringify(board)}`).not.toEqual([]);
  const move = moves.length > 0 && random.chance(25) && randomMove(random, board, random.pick(moves));
  if (move && check(ruleset, { board, action: move }).status === 'legal') return move;
  const types = [...new Set(actions.map(({ action }) => action.type))];
  const deeds = types.filter((type) => type !== 'end-activation');
  const type = random.pick(deeds.length > 0 && random.chance(90) ? deeds : types);
  return random.pick(actions.filter(({ action }) => action.type === type)).action;
}

function answer(random, game) {
  const { need, seq: to } = game.state.pending;
  const send = (body) => game.send(need.side, 'answer', { to, ...body });
  if (need.type === 'consent') return send({ accept: true });
  if (need.type === 'roll')
    return send({ faces: Array.from({ length: need.count }, () => random.between(1, need.die)) });
  if (!need.within) return send({ choices: { [need.id]: randomAnswer(random, need) } });
  const near = (axis) => need.within[axis] + (need.within.radius * random.between(-70, 70)) / 100;
  try {
    return send({ choices: { [need.id]: { point: { x: near('x'), y: near('y') } } } });
  } catch (error) {
    // A point may be refused, but the default may not.
    if (!(error instanceof Refusal)) throw error;
    return send({ choices: { [need.id]: need.default } });
  }
}

it(
  'games among random library abilities end with no error, and their exports verify',
  { timeout: GAMES * 60_000 },
  () =>
    forSeeds(GAMES, async (random) => {
      const game = OfflineGame.open(ruleset.id, { board: boardOf(random), diceMode: 'table' });
      while (!game.state.result) {
        const { board, pending, seq } = game.state;
        expect(seq).toBeLessThan(MOST_EVENTS);
        if (pending) answer(random, game);
        else game.send(board.turn.side ?? 'judge', 'action', { action: nextAction(random, board) });
      }
      game.send('judge', 'seal', {});
      expect(await verify(await game.exported())).toMatchObject({ valid: true, failed: [] });
    }),
);
