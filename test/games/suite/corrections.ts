import { expect, it } from 'vitest';
import { ATTACK, BOARDS, bodyOf, refusalOf, trooper } from '../../support/games.ts';

export function corrections(server) {
  const patched = (game, ...patch) => game.judge.post('corrections', { reason: 'A slip', patch });

  it('patches the board, and fills in what a new model lacks', async () => {
    const game = await server.game();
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
    const game = await server.game({ board: { models } });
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
    [{ op: 'swap', path: '/models/0' }, '422 invalid-request /patch/0/op'],
    [{ op: 'move', path: '/models/0' }, '422 invalid-request /patch/0/from'],
    [{ op: 'copy', from: '/models/-', path: '/meta' }, '422 invalid-request /patch/0/from'],
    [{ op: 'copy', from: '/constructor', path: '/meta' }, '422 invalid-request /patch/0/from'],
    [{ op: 'move', from: '/models/0', path: '/models/0/meta' }, '422 invalid-request /patch/0/from'],
    [{ op: 'move', from: '/models/0', path: '/models/2' }, '422 invalid-request /patch/0/path'],
    [{ op: 'replace', path: '/models/0/x', value: 15 }, '422 invalid-board /board/models/1'],
    [{ op: 'add', path: '/models/0/luck', value: 1 }, '422 invalid-request /board/models/0/luck'],
    [{ op: 'add', path: '/sides/-', value: { id: 'green' } }, '422 invalid-board /board/sides'],
    [{ op: 'replace', path: '', value: null }, '422 invalid-request /board'],
  ])('refuses the patch %j', async (operation, refusal) => {
    const game = await server.game();
    expect(await refusalOf(patched(game, operation))).toBe(refusal);
    expect((await game.read()).seq).toBe(1);
  });

  it('moves and copies as RFC 6902 does', async () => {
    const game = await server.game();
    const { payload } = await bodyOf(
      patched(
        game,
        { op: 'copy', from: '/models/1', path: '/models/-' },
        { op: 'replace', path: '/models/2/id', value: 'cid' },
        { op: 'replace', path: '/models/2/x', value: 30 },
        { op: 'move', from: '/models/0', path: '/models/2' },
        { op: 'move', from: '/turn', path: '/turn' },
      ),
    );
    expect((await game.read()).board.models.map(({ id, x }) => `${id} ${x}`)).toEqual(['bob 15', 'cid 30', 'ann 10']);
    expect(payload.patch.map(({ op }) => op)).toEqual(['add', 'replace', 'replace', 'remove', 'add']);
  });

  it.each([
    [
      'doubles the board again and again',
      100,
      (at) => ({ op: 'copy', from: '/meta', path: `/meta/${at}` }),
      /patch\/\d+\/from/,
    ],
    ['nests it ever deeper', 40, () => ({ op: 'copy', from: '/meta', path: '/meta/inner' }), /board\/meta\/inner/],
  ])('refuses a patch that %s', async (_how, length, operation, pointer) => {
    const copies = Array.from({ length }, (_, at) => operation(at));
    const game = await server.game();
    expect(await refusalOf(patched(game, { op: 'add', path: '/meta', value: {} }, ...copies))).toMatch(pointer);
  });

  const kill = (index) => ({ op: 'add', path: `/models/${index}/state/removed`, value: true });
  const withModel = (model) => ({ ...BOARDS['dark-age'], models: [...BOARDS['dark-age'].models, model] });

  it('looks for victory after a patch', async () => {
    const game = await server.game();
    expect((await bodyOf(patched(game, kill(0)))).text).toMatch(/corrects the board.*blue wins/);
    expect(await game.read()).toMatchObject({ status: 'finished', result: { winner: 'blue', reason: 'elimination' } });
  });

  it('passes the turn when a patch leaves the side to act with nobody', async () => {
    const game = await server.game({ board: withModel(trooper('cid', 'red', 30, { state: { activated: true } })) });
    await bodyOf(patched(game, kill(0)));
    expect((await game.read()).board.turn).toEqual({ round: 1, side: 'blue' });
  });

  it('leaves a declared result alone when the finished game is patched', async () => {
    const game = await server.game();
    await bodyOf(game.judge.post('result', { winner: 'red', reason: 'Time' }));
    await bodyOf(patched(game, kill(0)));
    expect((await game.read()).result).toMatchObject({ winner: 'red', reason: 'Time', kind: 'judge' });
  });

  it("asks for the real dice of a round's end that a patch brings", async () => {
    const bleeding = trooper('cid', 'red', 30, { state: { activated: true, counters: { bleed: 1 } } });
    const game = await server.game({ board: withModel(bleeding), diceMode: 'table' });
    const { pending } = await bodyOf(
      patched(game, kill(0), { op: 'add', path: '/models/1/state/activated', value: true }),
    );
    expect(pending).toEqual({ seq: 2, need: expect.objectContaining({ type: 'roll', model: 'cid' }) });
    const { ruling } = await bodyOf(game.red.post('answers', { to: 2, faces: [20] }));
    expect([ruling.board.turn, ruling.board.models[2].state.hp]).toEqual([{ round: 1 }, 8]);
  });

  it('asks again after a revert to a question, and rolls new dice', async () => {
    const game = await server.game({ ruleset: 'anima-tactics' });
    const { pending } = await bodyOf(game.red.post('actions', { action: ATTACK }));
    const first = await bodyOf(game.blue.post('answers', { to: 2, choices: { 'bob.reaction': 'none' } }));
    await bodyOf(game.judge.post('corrections', { reason: 'Meant to dodge', revertTo: 2 }));
    expect(await game.read()).toMatchObject({ board: game.created.board, pending: { ...pending, seq: 4 } });
    const second = await bodyOf(game.blue.post('answers', { to: 4, choices: { 'bob.reaction': 'dodge' } }));
    expect([...first.rolls, ...second.rolls].map(({ index }) => index)).toEqual([0, 1, 2]);
  });

  it('reverts by a new event, and never reuses a die', async () => {
    const game = await server.game();
    const first = await bodyOf(game.red.post('actions', { action: ATTACK }));
    await bodyOf(game.judge.post('corrections', { reason: 'Wrong target', revertTo: 1 }));
    expect(await game.read()).toMatchObject({ seq: 3, board: game.created.board });
    const second = await bodyOf(game.red.post('actions', { action: ATTACK }));
    const { items } = await game.read('/rolls');
    expect(items).toEqual([...first.rolls.map((roll) => ({ ...roll, revertedBy: 3 })), ...second.rolls]);
    expect(items.map(({ index }) => index)).toEqual([...items.keys()]);
    expect((await game.read('?atSeq=2')).board).toEqual(first.ruling.board);
    expect(await refusalOf(game.judge.post('corrections', { reason: 'Ahead', revertTo: 9 }))).toBe(
      '422 invalid-request /revertTo',
    );
  });

  it('cancels what is pending, and keeps its dice', async () => {
    const game = await server.game({ diceMode: 'table' });
    const cancel = () => game.judge.post('corrections', { reason: 'Cocked die', cancel: true });
    expect(await refusalOf(cancel())).toBe('409 not-pending');
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    await bodyOf(game.red.post('answers', { to: 2, faces: [5] }));
    await bodyOf(cancel());
    const { board, pending } = await game.read();
    expect([board, pending, (await game.read('/rolls')).items.length]).toEqual([game.created.board, undefined, 1]);
  });
}
