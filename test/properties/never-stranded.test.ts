import { describe, expect, it } from 'vitest';
import { legalActions } from '../../src/engine/judging/legal-actions.ts';
import { check } from '../../src/engine/judging/resolve.ts';
import { Refusal } from '../../src/games/refusal.ts';
import { InputError } from '../../src/input/input-error.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { answersAhead } from '../corpus/tactics.ts';
import { verify } from '../games/forgery.ts';
import { OfflineGame } from '../games/offline-game.ts';
import { forSeeds, randomAnswer, randomBoard } from '../support/random.ts';

const SPOTS = [2, 10, 18].flatMap((x) => [2, 10, 18].map((y) => ({ x, y })));

/** `legal-actions` lists no placing. */
function openActions(ruleset, board) {
  const placings = board.models
    .filter(({ x }) => x === undefined)
    .flatMap(({ id }) => SPOTS.map((to) => ({ type: 'place', actor: id, to })))
    .filter((action) => check(ruleset, { board, action }).status === 'legal');
  return [...legalActions(ruleset, { board }).actions.map(({ action }) => action), ...placings];
}

function anyCorrection({ pick, between, chance }, { board, seq, pending }) {
  if (pending && chance(70)) return { cancel: true };
  if (chance(30)) return { revertTo: between(1, seq) };
  const { side, id } = pick(board.models);
  const paths = board.models.flatMap((model, at) =>
    model.id === id || (model.side === side && chance(70)) ? `/models/${at}` : [],
  );
  const set = (field, value) => paths.map((path) => ({ op: 'add', path: `${path}/${field}`, value }));
  const turn = (value) => [{ op: 'replace', path: '/turn', value: { round: between(0, 3), ...value } }];
  const patch = pick([
    set('state/removed', chance(60)),
    set('state/activated', true),
    set('state/counters', { bleed: 1, squadlink: 1, paralyzed: 1 }),
    paths.flatMap((path) => ['x', 'y'].map((axis) => ({ op: 'remove', path: `${path}/${axis}` }))),
    turn({ side }),
    turn({ side, active: id }),
    turn({}),
    [{ op: 'remove', path: '/result' }],
  ]);
  return { patch };
}

function anyRequest(random, ruleset, state) {
  const { pending, board, result } = state;
  if (result || random.chance(25))
    return ['judge', 'correction', { reason: 'A whim', ...anyCorrection(random, state) }];
  if (random.chance(3)) return [random.pick(board.sides).id, 'result', { draw: true, reason: 'Time' }];
  if (!pending) {
    const action = random.pick(openActions(ruleset, board));
    const { side } = board.models.find(({ id }) => id === action.actor) ?? random.pick(board.models);
    return [side, 'action', { action, choices: answersAhead(random, board, side) }];
  }
  const { need, seq: to } = pending;
  const answer = {
    consent: () => ({ accept: !pending.proposed && random.chance(70) }),
    roll: () => ({ faces: Array.from({ length: need.count }, () => random.between(1, need.die)) }),
    choice: () => ({ choices: { ...answersAhead(random, board, need.side), [need.id]: randomAnswer(random, need) } }),
  }[need.type]();
  return [need.side, 'answer', { to, ...answer }];
}

describe.each(rulesets)('a stored game of $name, whatever the judge does', (ruleset) => {
  it('has a legal action or a question while it is active, and verifies', () =>
    forSeeds(10, async (random) => {
      const board = randomBoard(random, ruleset, 4);
      const options = { ...board.options, rounds: 3, scoring: random.pick(['survivors', 'survivors', 'manual']) };
      const game = OfflineGame.open(ruleset.id, {
        board: { ...board, options },
        diceMode: random.pick(['server', 'table']),
      });
      // A game's own seed is secret and random.
      game.dice = () => (_index, die) => random.between(1, die);
      for (let sent = 0; sent < 40; sent++) {
        try {
          game.send(...anyRequest(random, ruleset, game.state));
        } catch (error) {
          if (!(error instanceof Refusal || error instanceof InputError)) throw error;
        }
        const { result, pending, board: now } = game.state;
        if (!result && !pending) expect(openActions(ruleset, now), JSON.stringify(now)).not.toEqual([]);
      }
      const { valid, text } = await verify(await game.exported());
      expect(valid, text).toBe(true);
    }));
});
