import { expect, it } from 'vitest';
import { applyPatch } from '../../../src/games/patch.ts';
import { ATTACK, bodyOf, refusalOf, trooper } from '../../support/games.ts';

export function ownBoard(server) {
  it.each([
    ['check', { action: ATTACK }],
    ['odds', { action: ATTACK }],
    ['measure', { from: 'ann', to: 'bob' }],
    ['path', { actor: 'ann', to: { x: 10, y: 13 } }],
    ['legal-actions', { actor: 'ann' }],
    ['legal-actions', { odds: true }],
    ['diagram', { action: ATTACK, dice: { seed: 'fixed' } }],
  ])("answers %s on the game's board, for a spectator too, and stores nothing", async (path, question) => {
    const game = await server.game();
    const stateless = await server.call('POST', `/v1/dark-age/${path}`, { board: game.created.board, ...question });
    const { status, body, headers } = await game.spectator.post(path, question);
    expect([status, body, headers.etag]).toEqual([200, stateless.body, '"1"']);
    expect((await game.read()).seq).toBe(1);
    expect(await refusalOf(server.call('POST', `${game.path}/${path}`, question))).toBe('401 unauthorized');
  });

  it('lists legal actions with no body, and none while the game waits for an answer or is over', async () => {
    const game = await server.game({ diceMode: 'table' });
    expect((await game.read('/legal-actions')).actions.map(({ action }) => action.type)).toContain('attack');
    expect((await game.read('/legal-actions?actor=bob')).actions).toEqual([]);
    expect((await game.read('/legal-actions?odds=true')).actions[0].odds.exact).toBe(true);
    expect(await game.read('/diagram')).toContain('<svg');
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    expect((await game.read('/legal-actions')).actions).toEqual([]);
    await bodyOf(game.red.post('result', { concede: true }));
    expect(await game.read('/legal-actions?format=text')).not.toContain('attack');
  });

  it("gives an action's patch in place of the board on request", async () => {
    const game = await server.game();
    const { ruling } = await bodyOf(game.red.post('actions?patch=true', { action: ATTACK }));
    expect(ruling.board).toBeUndefined();
    expect(applyPatch(game.created.board, ruling.patch)).toEqual((await game.read()).board);
  });

  it('starts from a scenario, and shows a force only to its own side until both are in', async () => {
    const game = await server.game({ board: undefined, scenario: 'annihilation', limit: 100 });
    await bodyOf(game.red.post('forces', { models: [trooper('spy', 'red', 1, { cost: 100 })] }));
    const seenBy = async (seat) => JSON.stringify((await seat.get('/events')).body).includes('"spy"');
    expect(await Promise.all([game.red, game.blue, game.judge].map(seenBy))).toEqual([true, false, false]);
    const dear = await game.blue.post('forces', { models: [trooper('lord', 'blue', 1, { cost: 101 })] });
    expect([dear.status, dear.body.violations[0].rule]).toEqual([422, 'force-limit']);
    await bodyOf(game.blue.post('forces', { models: [trooper('page', 'blue', 1, { cost: 5 })] }));
    expect((await game.read()).board.models.map(({ id }) => id)).toEqual(['spy', 'page']);
    expect((await bodyOf(server.call('POST', '/v1/verify', await game.read('/export')), 200)).valid).toBe(true);
  });
}
