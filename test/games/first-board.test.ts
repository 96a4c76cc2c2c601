import { describe, expect, it } from 'vitest';
import { BOARDS, NO_MODELS } from '../support/games.ts';
import { verify } from './forgery.ts';
import { OfflineGame } from './offline-game.ts';

const ACTIVATED = { state: { activated: true } };
const RED_TO_ACT = { round: 1, side: 'red' };

function open(ruleset, ofRed, ofBlue, more) {
  const [ann, bob] = BOARDS[ruleset].models;
  const models = [
    { ...ann, ...ofRed },
    { ...bob, ...ofBlue },
  ];
  return OfflineGame.open(ruleset, { board: { models, turn: RED_TO_ACT, ...more } });
}

describe.each(Object.keys(BOARDS))('a new game of %s', (ruleset) => {
  it.each([
    ['has activated', ACTIVATED],
    ['is in reserve', { x: undefined, y: undefined }],
  ])('starts on the next turn if the only model of the side to act %s, and verifies', async (_title, ofRed) => {
    const game = open(ruleset, ofRed);
    expect(game.state.board.turn).toEqual({ round: 1, side: 'blue' });
    game.send('blue', 'action', { action: { type: 'end-activation', actor: 'bob' } });
    expect(await verify(await game.exported())).toMatchObject({ valid: true, unchecked: ['seed', 'dice'] });
  });

  it('starts between rounds if every model has activated', () => {
    expect(open(ruleset, ACTIVATED, ACTIVATED).state.board.turn).toEqual({ round: 1 });
  });

  it('is refused if the side to act has lost already', () => {
    expect(() => open(ruleset, { state: { removed: true } })).toThrow(/turn\/side has no model .* end the game/);
  });

  it('keeps a turn that can be played, and that of a physical table', () => {
    const turn = { ...RED_TO_ACT, active: 'ann' };
    expect(open(ruleset, ACTIVATED, {}, { turn }).state.board.turn).toEqual(turn);
    expect(open(ruleset, {}, { state: { removed: true } }).state.board.turn).toEqual(RED_TO_ACT);
    expect(open(ruleset, {}, {}, NO_MODELS).state.board.turn).toEqual(RED_TO_ACT);
  });
});

it("a new game is refused rather than skip the dice of a round's end", () => {
  const bleeding = { state: { activated: true, counters: { bleed: 1 } } };
  expect(() => open('dark-age', ACTIVATED, bleeding)).toThrow(/turn\/side has no model .* with a roll/);
});
