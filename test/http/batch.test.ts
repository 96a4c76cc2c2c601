import jsonPatch from 'fast-json-patch';
import { describe, expect, it } from 'vitest';
import { legalActions } from '../../src/engine/judging/legal-actions.ts';
import { setUp } from '../../src/engine/judging/set-up.ts';
import { ruleOnBatch } from '../../src/http/routes/batch.ts';
import { InputError, prepare, resolve } from '../../src/index.ts';
import { legalActionsText } from '../../src/present/text/listings.ts';
import { rulesetOf } from '../../src/rulesets/index.ts';
import { rulings } from '../../src/rulings.ts';
import { get, post } from '../support/api.ts';
import { BARRAGE } from '../support/heavy.ts';

const { board, action, dice } = (await get('/v1/dark-age/examples/aimed-shot')).body;
const replyOf = async (route, body) => (await post(`/v1/dark-age/${route}`, body)).body;
const itemsOf = async (requests, on = board) => (await replyOf('batch', { board: on, requests })).items;
const patched = (sent, patch) => jsonPatch.applyPatch(structuredClone(sent), patch, true).newDocument;
const frugal = (workBudgets) => ({ ...rulesetOf('dark-age'), workBudgets });
const SHOT = { route: 'resolve', action, dice };

describe('a batch', () => {
  it("gives each route's own reply, warnings and all, in the language asked for", async () => {
    const terrain = [{ id: 'edge', shape: { type: 'circle', x: 0, y: 0, radius: 2 } }];
    const body = { board: { ...board, terrain }, action, dice, patch: true };
    const routes = ['resolve', 'check', 'odds'];
    const requests = routes.map((route) => ({ route, action, dice }));
    const { items } = await replyOf('batch?lang=ru', { board: body.board, requests });
    expect(items).toEqual(await Promise.all(routes.map((route) => replyOf(`${route}?lang=ru`, body))));
    expect(items.map(({ warnings }) => warnings.length)).toEqual([1, 1, 1]);
  });

  it('gives the board to a request that declines the patch', async () => {
    expect(await itemsOf([{ ...SHOT, patch: false }])).toEqual([await replyOf('resolve', { board, action, dice })]);
  });

  it('answers a bad request with its problem, and the others as if it were not there', async () => {
    const items = await itemsOf([
      { ...SHOT, action: { ...action, target: 'nobody' } },
      { ...SHOT, route: 'measure' },
      { ...SHOT, board },
      { ...SHOT, dice: { faces: ['seven'] } },
      null,
      { ROUTE: 'Resolve', action, dice, choices: null },
    ]);
    expect(items.pop()).toEqual((await itemsOf([SHOT]))[0]);
    expect(items.map(({ status, code, errors }) => [status, code, errors[0].pointer])).toEqual([
      [422, 'unknown-id', '/requests/0/action/target'],
      [422, 'invalid-request', '/requests/1/route'],
      [422, 'invalid-request', '/requests/2/board'],
      [422, 'invalid-request', '/requests/3/dice/faces/0'],
      [422, 'invalid-request', '/requests/4'],
    ]);
    expect(items[0].detail).toMatch(/^\/requests\/0\/action\/target is "nobody"/);
  });

  it.each([
    ['a bad board', { board: { models: [board.models[0], board.models[0]] }, requests: [SHOT] }, '/board/models/1/id'],
    ['no requests', { board }, '/requests'],
    ['too many requests', { board: { models: [] }, requests: Array(1001).fill(0) }, '/requests'],
  ])('is refused whole for %s', async (_, body, pointer) => {
    expect(await replyOf('batch', body)).toMatchObject({ status: 422, errors: [{ pointer }] });
  });

  it('gives each request without dice a seed of its own, which repeats its ruling', async () => {
    const items = await itemsOf(Array(3).fill({ route: 'resolve', action }));
    expect(new Set(items.map((item) => item.dice.seed)).size).toBe(3);
    expect(await itemsOf(items.map((item) => ({ ...SHOT, dice: item.dice })))).toEqual(items);
  });

  it('begins no request once the work of one is spent, and cuts none short', () => {
    const requests = Array(12).fill({ route: 'resolve', action: BARRAGE.action, dice: { seed: 'same' } });
    const { items } = ruleOnBatch(frugal(0.1), { board: BARRAGE.board, requests }, 'en');
    const answered = items.findIndex(({ code }) => code);
    expect(answered).toBeGreaterThan(1);
    expect(items.slice(0, answered)).toEqual(Array(answered).fill(items[0]));
    for (const { code } of items.slice(answered)) expect(code).toBe('not-begun');
  });

  it('counts the boards that it writes out as work', () => {
    const large = { ...board, models: board.models.map((model) => ({ ...model, meta: { lore: 'x'.repeat(4000) } })) };
    const lastOf = (patch) =>
      ruleOnBatch(frugal(0.01), { board: large, requests: Array(30).fill({ ...SHOT, patch }) }, 'en').items.at(-1);
    expect([lastOf(true).status, lastOf(false).code]).toEqual(['resolved', 'not-begun']);
  });

  it('lets no odds that are too complex hold up a ruling', () => {
    const requests = ['odds', 'check'].map((route) => ({ route, action: BARRAGE.action }));
    const { items } = ruleOnBatch(frugal(0.01), { board: BARRAGE.board, requests }, 'en');
    expect(items).toMatchObject([{ code: 'too-complex' }, { status: 'legal' }]);
  });

  it('tells odds that are too complex from those that they kept waiting', () => {
    const requests = Array(2).fill({ route: 'odds', action: BARRAGE.action });
    const { items } = ruleOnBatch(frugal(0.01), { board: BARRAGE.board, requests }, 'en');
    expect(items.map(({ code }) => code)).toEqual(['too-complex', 'not-begun']);
  });

  it('blames a route that it does not take before the fields of that route', async () => {
    const { items } = await replyOf('batch', { board, requests: [{ route: 'measure', from: 'a', to: 'b' }] });
    expect(items[0].detail).toMatch(/^\/requests\/0\/route must be one of/);
  });

  it('numbers its items in text', async () => {
    const requests = [SHOT, { ...SHOT, route: 'check' }, { ...SHOT, route: 'odds' }, { route: 'odds' }];
    const alone = (route) => replyOf(`${route}?format=text&lang=ru`, { board, action, dice });
    const parts = (await replyOf('batch?format=text&lang=ru', { board, requests })).split(/\n?== Запрос \d из 4 ==\n/);
    expect(parts).toEqual([
      '',
      ...(await Promise.all(['resolve', 'check', 'odds'].map(alone))),
      expect.stringMatching(/^Ошибка 422 \(invalid-request\): \/requests\/3\/action/),
    ]);
  });
});

it('what one ruling brings to a table is not on the next', () => {
  const table = setUp(rulesetOf('dark-age'), { models: [] });
  const used = table.fork();
  used.abilities.survey.noteTerrain(['Float']);
  used.work.spend(1000);
  const next = table.fork();
  expect([used, next].map(({ abilities }) => abilities.survey.mayHave('terrain'))).toEqual([true, false]);
  expect(next.work.shareSpent).toBe(table.work.shareSpent);
});

describe('a patch', () => {
  const [first, ...others] = board.models;
  it.each([
    ['clean', board],
    ['with a quoted number and a null', { ...board, turn: null, models: [{ ...first, x: `${first.x}` }, ...others] }],
    ['with keys in capitals', { MODELS: board.models, Terrain: board.terrain }],
  ])('makes the new board of one that was sent %s', async (_, sent) => {
    const { board: after } = await replyOf('resolve', { board: sent, action, dice });
    const single = await replyOf('resolve', { Board: sent, action, dice, patch: true });
    const [item] = await itemsOf([SHOT], sent);
    expect(single.board).toBeUndefined();
    expect([single, item].map(({ patch }) => patched(sent, patch))).toEqual([after, after]);
  });

  it('holds only what the action changed, on a board that Umpire returned', async () => {
    const [{ patch }] = await itemsOf([SHOT], (await replyOf('validate', { board })).board);
    expect(patch).toEqual([
      { op: 'replace', path: '/models/1/state/hp', value: 2 },
      { op: 'replace', path: '/models/0/state/ap', value: 1 },
      { op: 'add', path: '/models/0/state/used', value: { rifle: 1 } },
    ]);
  });
});

describe('a prepared board', () => {
  it('is not changed through what its caller holds', () => {
    const own = structuredClone(board);
    const prepared = prepare('dark-age', own);
    const request = { action: { type: 'end-activation', actor: action.actor }, dice, patch: true };
    own.models[0].x = 1;
    for (const { value } of prepared.resolve(request).patch) if (value.hp) value.hp = 0;
    expect(() => prepared.resolve({ action, dice }).board.terrain.pop()).toThrow(TypeError);
    expect(prepared.resolve(request)).toEqual(resolve('dark-age', { board, ...request }));
  });

  it('refuses as the routes do, in its language', () => {
    expect(() => prepare('dark-age', { models: [{ ...board.models[0], base: Number.NaN }] })).toThrow(InputError);
    const prepared = prepare('dark-age', board, { lang: 'ru' });
    expect(() => prepared.check({ action: { ...action, actor: 'nobody' } })).toThrow(/^\/action\/actor: нет модели/);
  });
});

describe('legal-actions with odds', () => {
  it('gives each action the reply of `odds`', async () => {
    const { actions, partial } = await replyOf('legal-actions', { board, actor: action.actor, odds: true });
    expect([actions.length > 1, partial]).toEqual([true, undefined]);
    for (const listed of actions) expect(listed.odds).toEqual(await replyOf('odds', { board, action: listed.action }));
    expect(await replyOf('legal-actions?format=text', { board, odds: true })).toMatch(
      /hits: 50% \(1\/2\)\.\n.*\n +Brute: mean loss 0\.297\./,
    );
  });

  it('lists every action even where the work runs out, and says so', () => {
    const [plain, withOdds] = [false, true].map((odds) => legalActions(frugal(0.01), { board: BARRAGE.board, odds }));
    expect(plain.actions).not.toEqual([]);
    expect(withOdds).toEqual({ ...plain, partial: true });
    const worded = rulings.legalActions(frugal(0.01), { board: BARRAGE.board, odds: true }, 'en');
    expect(legalActionsText(worded, { language: 'en' })).toContain('The work ran out');
  });
});
