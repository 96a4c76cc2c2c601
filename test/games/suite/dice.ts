import { expect, it, vi } from 'vitest';
import { tooComplex } from '../../../src/engine/play/work.ts';
import { fairDice } from '../../../src/games/fair-dice.ts';
import { rulesets } from '../../../src/rulesets/index.ts';
import { ATTACK, bodyOf, NO_MODELS, refusalOf } from '../../support/games.ts';

export function dice(server) {
  const facesOf = ({ rolls }) => rolls.map(({ face }) => face);

  it('draws each die from the seed, its index and the nonces so far', async () => {
    const game = await server.game({ board: NO_MODELS });
    const seed = await server.seedOf(game);
    const expected = (nonces, from) =>
      Array.from({ length: 8 }, (_, at) => fairDice(seed, game.id, nonces)(from + at, 360));
    const roll = { die: 360, count: 8, label: 'Test' };
    expect(facesOf(await bodyOf(game.red.post('rolls', roll)))).toEqual(expected([], 0));
    await bodyOf(game.blue.post('nonces', { nonce: 'pepper' }));
    expect(facesOf(await bodyOf(game.red.post('rolls', roll)))).toEqual(expected([{ nonce: 'pepper' }], 8));
    expect(await refusalOf(game.blue.post('nonces', { nonce: 'again' }))).toBe('409 nonce-given');
  });

  it("takes no faces or seed for an action when the dice are the server's", async () => {
    const game = await server.game();
    for (const dice of [{ faces: [1] }, { seed: 'mine' }]) {
      expect(await refusalOf(game.judge.post('actions', { action: ATTACK, dice }))).toBe('422 invalid-request /dice');
    }
  });

  it('waits at the table for exactly the faces needed, from the side that rolls', async () => {
    const game = await server.game({ diceMode: 'table' });
    const { pending } = await bodyOf(game.red.post('actions', { action: ATTACK }));
    expect(pending.need).toMatchObject({ type: 'roll', side: 'red', die: 20, count: 1 });
    expect(await refusalOf(game.blue.post('answers', { to: 2, faces: [20] }))).toBe('403 forbidden');
    expect(await refusalOf(game.red.post('answers', { to: 2, faces: [5, 20] }))).toBe('422 invalid-request /faces');
    expect(await refusalOf(game.red.post('answers', { to: 2, faces: [21] }))).toBe('422 invalid-face /faces/0');
    await bodyOf(game.red.post('answers', { to: 2, faces: [5] }));
    const { ruling } = await bodyOf(game.blue.post('answers', { to: 3, faces: [2] }));
    expect([ruling.status, ruling.dice]).toEqual(['resolved', { faces: [5, 2] }]);
    expect((await game.read('/rolls')).items).toMatchObject([
      { index: 0, seq: 3, face: 5, side: 'red', model: 'ann', source: 'table' },
      { index: 1, seq: 4, face: 2, side: 'blue', model: 'bob', source: 'table' },
    ]);
  });

  it('keeps the dice of an action that the rules cannot finish, and leaves it to a judge', async () => {
    const game = await server.game();
    const [{ actions }] = rulesets;
    const { plan } = actions;
    const failing = vi.spyOn(actions, 'plan').mockImplementation((play, ...rest) => {
      const planned = plan(play, ...rest);
      const fail = () => {
        throw tooComplex({ en: 'a test', ru: 'тест' });
      };
      return { ...planned, perform: () => [planned.perform(), play.defer({ run: fail })] };
    });
    const { rolls, pending } = await bodyOf(game.red.post('actions', { action: ATTACK })).finally(() =>
      failing.mockRestore(),
    );
    expect([pending.need.type, (await game.read('/rolls')).items]).toEqual(['judge', rolls]);
    expect(rolls.length).toBeGreaterThan(0);
    expect(await refusalOf(game.red.post('answers', { to: 2, accept: false }))).toBe('409 pending');
    await bodyOf(game.judge.post('corrections', { reason: 'Too much', cancel: true }));
    expect((await game.read('/rolls')).items).toEqual(rolls);
  });

  it('gives the history by side and purpose, in pages, as CSV and as statistics', async () => {
    const game = await server.game({ board: NO_MODELS });
    await bodyOf(game.red.post('rolls', { die: 4, faces: [1, 1, 4], label: '=1+1,"x"' }));
    await bodyOf(game.blue.post('rolls', { die: 10, faces: [0], label: 'Top' }));
    await bodyOf(game.judge.post('rolls', { die: 6, count: 100, label: 'Many' }));
    expect(await refusalOf(game.red.post('rolls', { die: 6, count: 2, faces: [1], label: 'x' }))).toBe(
      '422 invalid-request /faces',
    );

    const blue = { index: 3, seq: 3, die: 10, face: 10, purpose: 'free', side: 'blue', label: 'Top', source: 'table' };
    expect(await game.read('/rolls?side=blue&purpose=free')).toEqual({ items: [blue] });
    const { items, next } = await game.read('/rolls');
    expect([items.length, (await game.read(`/rolls?cursor=${next}`)).items.length]).toEqual([100, 4]);

    const lines = (await game.read('/rolls?format=csv')).split('\r\n');
    expect(lines.slice(0, 2)).toEqual([
      'index,seq,die,face,purpose,side,model,source,label',
      `0,2,4,1,free,red,,table,"'=1+1,""x"""`,
    ]);
    expect(lines).toHaveLength(106);

    const faces = [2, 0, 0, 1].map((observed, at) => ({ face: at + 1, observed, expected: 0.75 }));
    expect((await game.read('/rolls/stats?side=red')).items).toEqual([
      { side: 'red', die: 4, count: 3, mean: 2, expectedMean: 2.5, faces },
    ]);
    expect((await game.read('/rolls/stats')).items.map(({ count }) => count)).toEqual([1, 3, 100]);
  });
}
