import { expect, it } from 'vitest';
import { ATTACK, bodyOf, refusalOf, trooper } from '../../support/games.ts';

export function corrections(hall) {
  const patched = (game, ...patch) => game.judge.post('corrections', { reason: 'A slip', patch });

  it('patches the board, and fills in what a new model lacks', async () => {
    const game = await hall.game();
    await bodyOf(
      patched(
        game,
        { op: 'test', path: '/models/1/id', value: 'bob' },
        { op: 'replace', path: '/models/1/state/hp', value: 1 },
        { op: 'ADD', path: '/models/-', value: trooper('cid', 'blue', 30, { meta: {} }) },
        { op: 'add', path: '/models/2/meta/__proto__', value: null },
      ),
    );
    const [, bob, cid] = (await game.read()).board.models;
    expect([bob.state.hp, cid.state, Object.entries(cid.meta)]).toEqual([1, { hp: 9, ap: 3 }, [['__proto__', null]]]);
    expect((await game.read('?atSeq=1')).board).toEqual(game.created.board);
  });

  it('warns of a slip in a new board and in a corrected one, and stores no warning', async () => {
    const models = [trooper('ann', 'red', 10, { state: { hp: 90 } }), trooper('bob', 'blue', 15)];
    const game = await hall.game({ board: { models } });
    const pointersOf = ({ warnings }) => warnings.map(({ pointer }) => pointer);
    expect(pointersOf(game.created)).toEqual(['/board/models/0/state/hp']);
    const event = await bodyOf(patched(game, { op: 'replace', path: '/models/1/state/ap', value: 30 }));
    expect(pointersOf(event)).toEqual(['/board/models/0/state/hp', '/board/models/1/state/ap']);
    await bodyOf(game.judge.post('actions', { action: { type: 'start-round' } }));
    expect(JSON.stringify(await game.read('/export'))).not.toContain('warnings');
  });

  it.each([
    [{ op: 'test', path: '/models/1/id', value: 'ann' }, '409 test-failed'],
    [{ op: 'replace', path: '/models/7/x', value: 1 }, '422 invalid-request /patch/0/path'],
    [{ op: 'add', path: '/__proto__/admin', value: true }, '422 invalid-request /patch/0/path'],
    [{ op: 'replace', path: '/models/0/x' }, '422 invalid-request /patch/0/value'],
    [{ op: 'move', path: '/models/0' }, '422 invalid-request /patch/0/op'],
    [{ op: 'replace', path: '/models/0/x', value: 15 }, '422 invalid-board /board/models/1'],
    [{ op: 'add', path: '/models/0/luck', value: 1 }, '422 invalid-request /board/models/0/luck'],
    [{ op: 'add', path: '/sides/-', value: { id: 'green' } }, '422 invalid-board /board/sides'],
    [{ op: 'replace', path: '', value: null }, '422 invalid-request /board'],
  ])('refuses the patch %j', async (operation, refusal) => {
    const game = await hall.game();
    expect(await refusalOf(patched(game, operation))).toBe(refusal);
    expect((await game.read()).seq).toBe(1);
  });

  it('reverts by a new event, and never reuses a die', async () => {
    const game = await hall.game();
    const first = await bodyOf(game.red.post('actions', { action: ATTACK }));
    await bodyOf(game.judge.post('corrections', { reason: 'Wrong target', revertTo: 1 }));
    expect(await game.read()).toMatchObject({ seq: 3, board: game.created.board });
    const second = await bodyOf(game.red.post('actions', { action: ATTACK }));
    const { items } = await game.read('/rolls');
    expect(items).toEqual([...first.rolls, ...second.rolls]);
    expect(items.map(({ index }) => index)).toEqual([...items.keys()]);
    expect((await game.read('?atSeq=2')).board).toEqual(first.ruling.board);
    expect(await refusalOf(game.judge.post('corrections', { reason: 'Ahead', revertTo: 9 }))).toBe(
      '422 invalid-request /revertTo',
    );
  });

  it('cancels what is pending, and keeps its dice', async () => {
    const game = await hall.game({ diceMode: 'table' });
    const cancel = () => game.judge.post('corrections', { reason: 'Cocked die', cancel: true });
    expect(await refusalOf(cancel())).toBe('409 not-pending');
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    await bodyOf(game.red.post('answers', { to: 2, faces: [5] }));
    await bodyOf(cancel());
    const { board, pending } = await game.read();
    expect([board, pending, (await game.read('/rolls')).items.length]).toEqual([game.created.board, undefined, 1]);
  });
}
