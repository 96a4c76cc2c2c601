import { describe, expect, it } from 'vitest';
import { rulesets } from '../../src/rulesets/index.ts';
import { post } from '../support/api.ts';
import { randomAnswer, randomMove, randomOf } from '../support/random.ts';

/** Resends a request with one more face or answer until it is no longer pending. */
async function settle(random, url, request) {
  for (;;) {
    const { status, body: ruling } = await post(url, request);
    expect(status).toBe(200);
    const { need, dice } = ruling;
    if (!need) return ruling;
    if (need.type === 'roll') request = { ...request, dice: { faces: [...dice.faces, random.between(1, need.die)] } };
    else request = { ...request, dice, choices: { ...request.choices, [need.id]: randomAnswer(random, need) } };
  }
}

describe.each(rulesets)('a whole game of $name over HTTP', ({ id, examples }) => {
  const { board: deployed } = examples.find(({ request }) => request.board.turn).request;

  it.each([
    ['with seeds', (count) => ({ seed: `action ${count}` })],
    ['with real dice, one at a time', () => ({ faces: [] })],
  ])('goes from deployment to a result %s', async (_name, diceFor) => {
    const random = randomOf(id);
    const cited = new Set();
    let board = {
      ...deployed,
      turn: { round: 0 },
      models: deployed.models.map(({ x: _x, y: _y, ...reserve }) => reserve),
    };
    let count = 0;
    const play = async (action) => {
      const ruling = await settle(random, `/v1/${id}/resolve`, { board, action, dice: diceFor(count++) });
      for (const { rule } of ruling.steps) cited.add(rule);
      board = ruling.board ?? board;
      return ruling.status;
    };

    for (const { id: actor, x, y } of deployed.models)
      expect(await play({ type: 'place', actor, to: { x, y } })).toBe('resolved');
    while (!board.result) {
      const { actions, moves } = (await post(`/v1/${id}/legal-actions`, { board })).body;
      const attacks = actions.filter(({ action }) => ['attack', 'charge'].includes(action.type));
      const hasMoved =
        attacks.length === 0 &&
        moves.length > 0 &&
        (await play(randomMove(random, board, random.pick(moves)))) === 'resolved';
      if (!hasMoved) expect(await play(random.pick(attacks.length > 0 ? attacks : actions).action)).toBe('resolved');
    }
    expect([...cited]).toEqual(expect.arrayContaining(['deployment', 'initiative', 'turn-order', 'damage', 'victory']));
    expect(await play({ type: 'start-round' })).toBe('illegal');
  });
});
