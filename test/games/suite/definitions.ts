import { expect, it } from 'vitest';
import { boardWith, PLACINGS, use } from '../../support/definitions.ts';
import { ATTACK, bodyOf, refusalOf } from '../../support/games.ts';

async function takeDefaults(game) {
  for (let { pending } = await game.read(); pending; { pending } = await game.read()) {
    const { side, id, default: usual } = pending.need;
    await bodyOf(game[side].post('answers', { to: pending.seq, choices: { [id]: usual } }));
  }
  return (await game.read()).board;
}

const idsOf = (things = []) => things.map(({ id }) => id);

export function definitions(server) {
  async function expectVerified(game) {
    await bodyOf(game.blue.post('result', { concede: true }));
    await bodyOf(game.judge.post('seal'));
    const { checks } = await bodyOf(server.call('POST', '/v1/verify', await game.read('/export')), 200);
    expect(checks.map(({ status }) => status)).toEqual(checks.map(() => 'passed'));
  }

  it.each(PLACINGS)(
    'keeps, corrects and reverts what abilities create in %s, defined on the %s',
    async (ruleset, where) => {
      const board = boardWith(ruleset, where);
      const game = await server.game({ ruleset, board });
      for (const id of ['summon', 'smoke']) {
        await bodyOf(game.red.post('actions', { action: use(ruleset, id) }));
        await takeDefaults(game);
      }
      const { board: grown, seq } = await game.read();
      expect([idsOf(grown.models), idsOf(grown.terrain)]).toEqual([['ann', 'bob', 'summon-1'], ['smoke-1']]);
      expect([grown.definitions, grown.models[0].abilities]).toEqual([board.definitions, board.models[0].abilities]);
      const forImp = { action: { type: 'end-activation', actor: 'summon-1' } };
      expect(await refusalOf(game.blue.post('actions', forImp))).toBe('403 forbidden');

      const correct = (body) => bodyOf(game.judge.post('corrections', { reason: 'A slip', ...body }));
      await correct({ patch: [{ op: 'replace', path: '/models/2/x', value: 30 }] });
      expect((await game.read()).board.models[2].x).toBe(30);
      await correct({ revertTo: 1 });
      expect((await game.read()).board).toEqual(game.created.board);
      await correct({ revertTo: seq });
      expect((await game.read()).board).toEqual(grown);
      await expectVerified(game);
    },
  );

  it.each(PLACINGS)(
    "leaves an ability's choice to its side, and keeps it secret, in %s on the %s",
    async (ruleset, where) => {
      const game = await server.game({ ruleset, board: boardWith(ruleset, where) });
      const forBob = { action: ATTACK, choices: { 'bob.spite-2': 'decline' } };
      expect(await refusalOf(game.red.post('actions', forBob))).toBe('403 forbidden');

      await bodyOf(game.red.post('actions', { action: ATTACK, choices: { 'ann.rage': 'use' } }));
      const asked = await bodyOf(game.blue.get(), 200);
      expect(asked.pending.need.side).toBe('blue');
      expect(JSON.stringify([asked, await bodyOf(game.blue.get('/events'), 200)])).not.toContain('ann.rage');
      expect((await takeDefaults(game)).models[0].state.counters.rage).toBe(2);
      await expectVerified(game);
    },
  );

  it('lets a judge mend a definition, and refuses one that makes no sense', async () => {
    const game = await server.game({ board: boardWith('dark-age', 'board') });
    const change = (value) =>
      game.judge.post('corrections', {
        reason: 'Misread',
        patch: [{ op: 'replace', path: '/definitions/0/clauses/0/change', value }],
      });
    expect(await refusalOf(change({ az: 1 }))).toMatch(/^422 invalid-request \/board\/definitions\/0\/clauses\/0/);
    await bodyOf(change({ as: 5 }));
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    await takeDefaults(game);
    expect(JSON.stringify(await game.read('/events'))).toContain('"ability":"keen","value":5');
    await expectVerified(game);
  });
}
