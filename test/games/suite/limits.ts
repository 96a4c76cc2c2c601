import { expect, it } from 'vitest';
import { GAME_LIMITS } from '../../../src/games/limits.ts';
import { ATTACK, bodyOf, refusalOf } from '../../support/games.ts';

export function limits(server) {
  const jumpTo = (game, seq) =>
    server.sql(
      `UPDATE games SET seq = ${seq}, state = regexp_replace(state, '"seq":\\d+', '"seq":${seq}') WHERE id = '${game.id}'`,
    );
  const fill = {
    events: (game) => jumpTo(game, GAME_LIMITS.events),
    bytes: (game) => server.sql(`UPDATE games SET bytes = ${GAME_LIMITS.bytes} WHERE id = '${game.id}'`),
  };

  it.each(Object.keys(fill))(
    'takes from the sides only a judge call and a result at its limit of %s',
    async (limit) => {
      const game = await server.game();
      await fill[limit](game);
      expect(await refusalOf(game.red.post('actions', { action: ATTACK }))).toBe('409 game-full');
      await bodyOf(game.blue.post('notes', { kind: 'judge-call', text: 'It is full' }));
      await bodyOf(game.judge.post('corrections', { reason: 'Back', revertTo: 1 }));
      const { seq: to } = await bodyOf(game.red.post('result', { draw: true, reason: 'Enough' }));
      await bodyOf(game.blue.post('answers', { to, accept: true }));
      await bodyOf(game.judge.post('seal'));
    },
  );

  it("keeps a side's room when the other has used up its own", async () => {
    const game = await server.game();
    await jumpTo(game, GAME_LIMITS.events - 6);
    for (let sent = 0; sent < 3; sent++) await bodyOf(game.red.post('notes', { text: 'More' }));
    expect(await refusalOf(game.red.post('notes', { text: 'More' }))).toBe('409 game-full');
    await bodyOf(game.blue.post('notes', { text: 'Mine' }));
  });

  it.each([
    ['notes', { text: 'x'.repeat(GAME_LIMITS.noteLength + 1) }, '/text'],
    ['notes', { text: 'a\u0000b' }, '/text'],
    ['rolls', { die: 6, count: GAME_LIMITS.diceInRoll + 1, label: 'Many' }, '/count'],
    ['nonces', { nonce: 'two\nlines' }, '/nonce'],
  ])('refuses too much for %s', async (route, body, pointer) => {
    expect(await refusalOf((await server.game()).red.post(route, body))).toBe(`422 invalid-request ${pointer}`);
  });

  it('replaces a token, but adds none, at its limit of tokens', async () => {
    const game = await server.game();
    await server.sql(
      `INSERT INTO tokens SELECT md5(n::text), '${game.id}', 'spectator', '', n FROM generate_series(5, ${GAME_LIMITS.tokens}) n`,
    );
    expect(await refusalOf(game.key.post('tokens', { role: 'judge', label: 'New' }))).toBe('409 game-full');
    await bodyOf(game.key.post('tokens', { role: 'judge' }));
  });
}
