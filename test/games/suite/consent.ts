import { expect, it } from 'vitest';
import { afterRound, endDeployment, zoned } from '../../match/field.ts';
import { ATTACK, BOARDS, bodyOf, refusalOf, trooper, WOUND } from '../../support/games.ts';

const MEASURED = { ...ATTACK, measured: { distance: 2 } };
const MODIFIED = { ...ATTACK, modifiers: [{ stat: 'as', value: 2, reason: 'A card' }] };

export function consent(server) {
  it.each([WOUND, MEASURED, MODIFIED])('holds %j before any die, until the other side agrees', async (action) => {
    const game = await server.game();
    const { ruling, rolls } = await bodyOf(game.red.post('actions', { action }));
    expect([ruling.status, ruling.need.type, ruling.need.side, rolls]).toEqual([
      'pending',
      'consent',
      'blue',
      undefined,
    ]);
    expect((await game.read('?lang=ru')).pending).toMatchObject({
      action,
      need: { text: expect.stringMatching(/согласие/) },
    });
    expect(await refusalOf(game.red.post('answers', { to: 2, accept: true }))).toBe('403 forbidden');
    const agreed = await bodyOf(game.blue.post('answers', { to: 2, accept: true }));
    expect(agreed.ruling.status).toBe('resolved');
    expect(agreed.ruling.board).not.toEqual(game.created.board);
  });

  it('drops a declined action at no cost', async () => {
    const game = await server.game();
    await bodyOf(game.red.post('actions', { action: MEASURED }));
    await bodyOf(game.blue.post('answers', { to: 2, accept: false }));
    const { board, pending } = await game.read();
    expect([board, pending, (await game.read('/rolls')).items]).toEqual([game.created.board, undefined, []]);
  });

  it('needs every other side, or else the judge', async () => {
    const board = { ...BOARDS['dark-age'], models: [...BOARDS['dark-age'].models, trooper('cid', 'green', 30)] };
    const game = await server.game({ board });
    await bodyOf(game.red.post('actions', { action: WOUND }));
    expect((await bodyOf(game.green.post('answers', { to: 2, accept: true }))).pending.awaiting).toEqual(['blue']);
    expect(await refusalOf(game.green.post('answers', { to: 3, accept: true }))).toBe('403 forbidden');
    expect((await bodyOf(game.blue.post('answers', { to: 3, accept: true }))).ruling.status).toBe('resolved');
    await bodyOf(game.red.post('actions', { action: WOUND }));
    expect((await bodyOf(game.judge.post('answers', { to: 5, accept: true }))).ruling.status).toBe('resolved');
  });

  it('takes a declaration only from the side whose turn it is, and from the judge at once', async () => {
    const game = await server.game();
    expect(await refusalOf(game.blue.post('actions', { action: WOUND }))).toBe('403 forbidden');
    expect((await bodyOf(game.judge.post('actions', { action: WOUND }))).ruling.status).toBe('resolved');
  });

  const START = { action: { type: 'start-round' } };
  const withReserve = (side, round = 0) => {
    const late = trooper('cid', side, undefined, { y: undefined });
    return server.game({ board: { models: [...BOARDS['dark-age'].models, late], turn: { round } } });
  };

  it('starts round 1 only with the consent of a side that has models in reserve', async () => {
    const game = await withReserve('blue');
    const { pending, rolls } = await bodyOf(game.red.post('actions', START));
    expect([pending.need.type, pending.awaiting, rolls]).toEqual(['consent', ['blue'], undefined]);
    const { ruling } = await bodyOf(game.blue.post('answers', { to: 2, accept: false }));
    expect([ruling.violations[0].rule, (await game.read()).board.turn]).toEqual(['deployment', { round: 0 }]);
    await bodyOf(game.red.post('actions', START));
    expect((await bodyOf(game.blue.post('answers', { to: 4, accept: true }))).ruling.board.turn.round).toBe(1);
  });

  it.each([
    ['the side with the reserves', 'blue', 0],
    ['the judge', 'judge', 0],
    ['any side, after round 1', 'red', 1],
  ])('starts a round at once for %s', async (_who, sender, round) => {
    const game = await withReserve('blue', round);
    expect((await bodyOf(game[sender].post('actions', START))).ruling.status).toBe('resolved');
  });

  it('with zones, a side ends only its own deployment, and no later round starts past its reserves unasked', async () => {
    const late = trooper('cid', 'blue', undefined, { y: undefined, abilities: ['Assassination'] });
    const game = await server.game({ board: zoned([...BOARDS['dark-age'].models, late]) });
    const ending = (side) => ({ action: endDeployment(side) });
    expect(await refusalOf(game.red.post('actions', ending('blue')))).toBe('403 forbidden');
    for (const side of ['red', 'blue']) await bodyOf(game[side].post('actions', ending(side)));
    const { ruling } = await bodyOf(game.red.post('actions', START));
    expect(ruling.status).toBe('resolved');

    const later = await server.game({ board: afterRound(1, ruling.board.models) });
    expect((await bodyOf(later.red.post('actions', START))).pending.awaiting).toEqual(['blue']);
  });

  it('asks nobody to agree to an illegal action', async () => {
    const game = await server.game();
    const action = { ...ATTACK, measured: { sight: false } };
    expect(await refusalOf(game.red.post('actions', { action }))).toBe('422 illegal');
  });
}
