/**
 * Seeded games between random parties of imported cards, each played to its end as a stored game.
 * GAMES=200 plays more, FIRST_GAME picks the first seed, and CARD_FILES names a folder of files to import instead.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { legalActions } from '../../src/engine/judging/legal-actions.ts';
import { check } from '../../src/engine/judging/resolve.ts';
import { verifyExport } from '../../src/games/verify/verify.ts';
import { importCards } from '../../src/index.ts';
import { rulesetOf, rulesets } from '../../src/rulesets/index.ts';
import { OfflineGame } from '../games/offline-game.ts';
import { xmlOf } from '../support/battlescribe.ts';
import { inventedSystem } from '../support/invented-cards.ts';
import { randomAnswer, randomMove, randomOf } from '../support/random.ts';
import { ANIMA } from './support.ts';

const { GAMES = 2, FIRST_GAME = 1, CARD_FILES } = process.env;
const SEEDS = Array.from({ length: Number(GAMES) }, (_, at) => Number(FIRST_GAME) + at);
const [PARTY, ROUNDS, MOST_EVENTS] = [3, CARD_FILES ? 5 : 2, 3000];
const ruleset = rulesetOf(ANIMA);

const files = CARD_FILES
  ? readdirSync(CARD_FILES).flatMap((name) =>
      /\.(gst|cat)z?$/.test(name) ? [readFileSync(join(CARD_FILES, name))] : [],
    )
  : [xmlOf(inventedSystem(12, 1))];

let cards;
beforeAll(async () => {
  cards = (await importCards(ANIMA, files)).items.map(({ model }) => model);
});

function boardFor(random) {
  const partyOf = (side, y) =>
    Array.from({ length: PARTY }, (_, at) => ({ ...random.pick(cards), id: `${side}${at}`, side, x: 6 + 4 * at, y }));
  return {
    table: { width: 20, depth: 20 },
    models: [...partyOf('red', 5), ...partyOf('blue', 14)],
    turn: { round: 0 },
    options: { rounds: ROUNDS },
  };
}

function nextAction(random, board) {
  const { actions, moves, reserves = [] } = legalActions(ruleset, { board });
  const isLegal = (action) => check(ruleset, { board, action }).status === 'legal';
  const placings = reserves.flatMap(({ actor }) =>
    [2, 10, 18].map((x) => ({ type: 'place', actor, to: { x, y: random.pick([2, 18]) } })),
  );
  const move = moves.length > 0 && random.chance(20) ? [randomMove(random, board, random.pick(moves))] : [];
  const listed = actions.map(({ action }) => action);
  const deeds = listed.filter(({ type }) => type !== 'end-activation');
  return [...placings, ...move].find(isLegal) ?? random.pick(deeds.length > 0 && random.chance(75) ? deeds : listed);
}

function takeTurn(random, game) {
  const { board, pending } = game.state;
  if (pending) {
    const { need, seq } = pending;
    const faces = need.type === 'roll' && Array.from({ length: need.count }, () => random.between(1, need.die));
    if (faces) return game.send(need.side ?? 'judge', 'answer', { to: seq, faces });
    expect(need.type, JSON.stringify(pending)).toBe('choice');
    return game.send(need.side, 'answer', {
      to: seq,
      choices: { [need.id]: need.within ? need.default : randomAnswer(random, need) },
    });
  }
  const action = nextAction(random, board);
  expect(action, 'a game that is not over has an action').toBeDefined();
  return game.send(board.models.find(({ id }) => id === action.actor)?.side ?? 'judge', 'action', { action });
}

it.each(SEEDS)('game %i is played to its end, and its export verifies', async (seed) => {
  const random = randomOf(seed);
  const game = OfflineGame.open(ANIMA, { board: boardFor(random), diceMode: 'table' });
  while (!game.state.board.result && game.events.length < MOST_EVENTS) takeTurn(random, game);
  expect(game.state.board.result).toBeDefined();
  game.send('judge', 'seal', {});
  const trustedKeys = [game.keyring.publicKey];
  expect(await verifyExport(await game.exported(), { trustedKeys, rulesets, language: 'en' })).toMatchObject({
    valid: true,
  });
});
