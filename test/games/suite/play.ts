import { expect, it } from 'vitest';
import { rulesets } from '../../../src/rulesets/index.ts';
import { ATTACK, BOARDS, bearer, bodyOf, KEY, NO_MODELS, refusalOf, trooper } from '../../support/games.ts';
import { OTHER_KEY } from '../server.ts';

export function play(server) {
  it.each(rulesets)('writes out the turn, the sides and every option of a new $id game', async ({ id, options }) => {
    const board = { models: BOARDS[id].models, options: { rounds: 3 } };
    const { created, read } = await server.game({ ruleset: id, board, ref: 'open/7', meta: { server: 'Б\u0000' } });
    expect(created).toMatchObject({
      status: 'active',
      seq: 1,
      diceMode: 'server',
      ref: 'open/7',
      meta: { server: 'Б\u0000' },
    });
    expect(created.board).toMatchObject({ turn: { round: 0 }, sides: NO_MODELS.sides, options: { rounds: 3 } });
    expect(Object.keys(created.board.options)).toEqual(Object.keys(options));
    expect({ ...(await read()), tokens: created.tokens }).toEqual(created);
  });

  it.each([
    [{ board: { models: [] } }, '422 invalid-board /board/sides'],
    [{ board: { ...NO_MODELS, result: { draw: true, reason: 'x' } } }, '422 invalid-board /board/result'],
    [{ board: { models: [trooper('a', 'red', 5), trooper('b', 'red', 5)] } }, '422 invalid-board /board/models/1'],
    [{ board: NO_MODELS, meta: { note: '\ud800' } }, '422 invalid-request /meta/note'],
    [{ board: NO_MODELS, seed: 'mine' }, '422 invalid-request /seed'],
  ])('refuses to create %j', async (body, refusal) => {
    expect(await refusalOf(server.call('POST', '/v1/dark-age/games', body, bearer(KEY)))).toBe(refusal);
  });

  it.each(['en', 'ru'])('rules as `resolve` does with the same dice, in %s', async (lang) => {
    const game = await server.game();
    const { status, headers, body } = await game.red.post(`actions?lang=${lang}`, { action: ATTACK });
    const request = { board: game.created.board, action: ATTACK, dice: body.ruling.dice };
    const stateless = await bodyOf(server.call('POST', `/v1/dark-age/resolve?lang=${lang}`, request), 200);
    expect([status, headers.etag, body.by]).toEqual([201, '"2"', { role: 'side', side: 'red' }]);
    expect(body.ruling).toEqual(stateless);
    expect((await game.read()).board).toEqual(stateless.board);
    const [listed] = (await game.read(`/events?after=1&lang=${lang}`)).items;
    expect(listed).toEqual({ ...body, ruling: { ...stateless, board: undefined } });
  });

  it('answers an illegal action with its violations, and stores nothing', async () => {
    const game = await server.game();
    const { status, body } = await game.blue.post('actions?lang=ru', {
      action: { ...ATTACK, actor: 'bob', target: 'ann' },
    });
    expect([status, body.code]).toEqual([422, 'illegal']);
    expect(body.violations).toEqual([{ rule: 'turn-order', text: expect.stringMatching(/[а-я]/) }]);
    expect((await game.read()).seq).toBe(1);
  });

  it('names a misspelt ability beside the violations, in JSON and in text', async () => {
    const models = BOARDS['dark-age'].models.map((model) => ({ ...model, abilities: ['Infiltrat'] }));
    const game = await server.game({ board: { ...BOARDS['dark-age'], models } });
    const refused = (query) => game.blue.post(`actions${query}`, { action: { type: 'end-activation', actor: 'bob' } });
    expect((await refused('')).body.unapplied).toEqual([{ model: 'bob', ability: 'Infiltrat', nearest: 'Infiltrate' }]);
    expect(JSON.stringify(await refused('?format=text'))).toMatch(/Error 422.*Infiltrate/);
  });

  it('lets a side act only with its own models, and lets any side start a round', async () => {
    const game = await server.game({ board: { models: BOARDS['dark-age'].models } });
    expect(await refusalOf(game.blue.post('actions', { action: ATTACK }))).toBe('403 forbidden');
    const { ruling } = await bodyOf(game.blue.post('actions', { action: { type: 'start-round' } }));
    expect(ruling.board.turn.round).toBe(1);
  });

  it('keeps notes, judge calls and rulings for a table without models', async () => {
    const game = await server.game({ board: NO_MODELS });
    await bodyOf(game.red.post('notes', { kind: 'judge-call', text: 'Is this\ncover?' }));
    expect(await refusalOf(game.blue.post('notes', { kind: 'ruling', text: 'No' }))).toBe('403 forbidden');
    expect(await refusalOf(game.judge.post('notes', { text: 'Yes', replyTo: 9 }))).toBe('422 invalid-request /replyTo');
    const { payload } = await bodyOf(game.judge.post('notes', { kind: 'Ruling', text: 'Yes', replyTo: '2' }));
    expect(payload).toMatchObject({ kind: 'ruling', text: 'Yes', replyTo: 2 });
  });

  it('keeps hostile names as plain text, in the record and in a terminal', async () => {
    const sides = [{ id: '__proto__' }, { id: "'; DROP TABLE games; --" }];
    const game = await server.game({ board: { models: [], sides } });
    expect(Object.keys(game.created.tokens.sides)).toEqual(sides.map(({ id }) => id));
    await bodyOf(game[sides[1].id].post('notes', { text: 'left\u202eright' }));
    const text = await game.read('/events?format=text');
    expect(text).toContain(`'; DROP TABLE games; -- notes: "left\\u202eright".`);
  });

  it("lists a key's own games by reference and status, a page at a time", async () => {
    const made = [];
    for (const ref of ['cup_1/a', 'cup_1/b', 'cup_1/c', 'cupX1/a']) made.push(await server.game({ ref }));
    await server.game({ ref: 'cup_1/z', key: OTHER_KEY });
    await bodyOf(made[1].red.post('result', { concede: true }));
    const list = (query) => bodyOf(server.call('GET', `/v1/games?${query}`, undefined, bearer(KEY)), 200);
    const refsIn = ({ items }) => items.map(({ ref }) => ref);

    const first = await list('refPrefix=cup_1&limit=2');
    const second = await list(`refPrefix=cup_1&limit=2&cursor=${first.next}`);
    expect([refsIn(first), refsIn(second), second.next]).toEqual([['cup_1/a', 'cup_1/b'], ['cup_1/c'], undefined]);
    expect(first.items[0]).not.toHaveProperty('board');
    expect(refsIn(await list('refPrefix=cup&status=finished'))).toEqual(['cup_1/b']);
    expect(refsIn(await list('ref=cupX1/a'))).toEqual(['cupX1/a']);
    expect(refsIn(await list('refPrefix=%25'))).toEqual([]);
    expect(await refusalOf(server.call('GET', '/v1/games?cursor=x', undefined, bearer(KEY)))).toBe(
      '422 invalid-request /cursor',
    );
  });
}
