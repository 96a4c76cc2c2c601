import { describe, expect, it } from 'vitest';
import { post } from '../../../support/api.ts';
import {
  a,
  armed,
  attack,
  b,
  charge,
  effect,
  end,
  holding,
  inRound,
  moveTo,
  playOut,
  rifle,
  rule,
} from '../../scene.ts';
import { activate, at, having, MISS, patch, SAVED, use, WOUND } from '../among-friends.ts';

const toHit = async (models, ...terrain) => (await rule({ models, terrain }, attack)).numbers[0];
const smoke = (x) => patch('Smoke Cloud', x);
const shards = (x) => patch('Shard Field (PW 6x2)', x);

describe('smoke-bomb', () => {
  it('lays a cloud wholly within 6", which lifts when the round ends', async () => {
    const thrown = (x) =>
      rule(inRound([a(having('Smoke Bomb')), b(20)]), use('smoke-bomb'), [], { 'a.smoke-bomb-point': at(x) });
    const { board } = await thrown(13.5);
    expect(board.terrain).toMatchObject([{ shape: { x: 13.5, radius: 3 }, abilities: ['smoke-cloud'] }]);
    expect([(await thrown(13.6)).status, (await playOut(board, end(), end('b'))).board.terrain]).toEqual([
      'illegal',
      [],
    ]);
  });

  it('has its Russian name as it is laid, drawn, explained and lifted', async () => {
    const board = { models: [a(having('Smoke Bomb')), b(20)] };
    const request = { board, action: use('smoke-bomb'), choices: { 'a.smoke-bomb-point': at(13.5) } };
    const inRussian = async (route, body) => (await post(`/v1/dark-age/${route}?lang=ru`, body)).body;
    const ruling = await inRussian('resolve', request);
    const lastToAct = inRound([a(), b(20, { state: { activated: true } })]);
    const lifting = { board: { ...lastToAct, terrain: ruling.board.terrain }, action: end() };
    for (const told of [
      ruling.steps,
      (await inRussian('resolve', lifting)).steps,
      await inRussian('diagram', request),
      await inRussian('diagram', { board: ruling.board }),
      (await inRussian('abilities/explain', { ability: 'Smoke Bomb' })).explanation,
    ]) {
      expect(JSON.stringify(told)).toContain('Дымовое облако');
      expect(JSON.stringify(told)).not.toContain('Smoke Cloud');
    }
  });

  it('can be thrown from hold, before a shot', async () => {
    const choices = { 'b.smoke-bomb': 'use', 'b.smoke-bomb-point': at(14) };
    const shot = (state) => rule([armed(rifle), b(3, { ...having('Smoke Bomb'), ...state })], attack, [MISS], choices);
    const ruling = await shot(holding({ hold: 1 }));
    expect([ruling.numbers, ruling.state('b').counters, (await shot({})).numbers]).toEqual([[8], undefined, [12]]);
  });
});

describe('smoke-cloud', () => {
  it('takes 4 AS from a shot or a blow at a model in it, however many clouds there are', async () => {
    expect([await toHit([armed(rifle), b(3)], smoke(15)), await toHit([a(), b()], smoke(12), smoke(11))]).toEqual([
      8, 6,
    ]);
    expect([await toHit([armed(rifle), b(3)], smoke(12)), await toHit([a(), b()], smoke(9))]).toEqual([12, 10]);
  });
});

describe('enviro-filters', () => {
  it('attacks as if there were no smoke', async () => {
    const card = having('Enviro Filters');
    expect([
      await toHit([a({ ...card, weapons: [rifle] }), b(3)], smoke(15)),
      await toHit([a(card), b()], smoke(12)),
    ]).toEqual([12, 10]);
  });
});

describe('shard-scatter', () => {
  it('lays a field with its x wholly within 2", once in an activation', async () => {
    const models = [a(having('Shard Scatter (PW: 6x2)')), b(3)];
    const laid = await rule(models, use('shard-scatter'), [], { 'a.shard-scatter-point': at(11.5) });
    expect((await rule(laid.board, use('shard-scatter'))).status).toBe('illegal');
    const entered = await rule(laid.board, moveTo(12, 10, 'b'), [SAVED, WOUND]);
    expect([entered.numbers, entered.hp('b'), entered.board.terrain]).toEqual([[8], 2, []]);
  });
});

describe('shard-field', () => {
  it('hits a model that passes through it, before its charge, and is gone', async () => {
    const ruling = await rule({ models: [a(), b(4)], terrain: [shards(12), shards(30)] }, charge, [SAVED, SAVED, MISS]);
    expect([ruling.purposes, ruling.board.terrain.length]).toEqual([['save', 'save', 'to-hit'], 1]);
  });

  it('hits a model that activates in it or is pushed into it, and none that goes by', async () => {
    const board = (x) => ({ ...inRound([a(), b(20)]), terrain: [shards(x)] });
    const shove = {
      id: 'shove',
      clauses: [{ type: 'action', target: {}, do: [{ type: 'push', to: 'target', distance: 6 }] }],
    };
    const pushed = await rule({ models: [a(having(shove)), b()], terrain: [shards(14)] }, use('shove', 'b'));
    expect([(await rule(board(11), activate)).need.model, pushed.need.model]).toEqual(['a', 'b']);
    expect((await rule(board(13), moveTo(11.5))).status).toBe('resolved');
  });
});

describe('shard-walk', () => {
  it('crosses a field unharmed, and leaves it there', async () => {
    const ruling = await rule({ models: [a(having('Shard Walk'))], terrain: [shards(12)] }, moveTo(14));
    expect([ruling.status, ruling.board.terrain.length]).toEqual(['resolved', 1]);
  });
});

describe('dangerous', () => {
  it('is reported for a model that enters it, as an unknown name on terrain is', async () => {
    const board = { models: [a()], terrain: [patch('Dangerous', 12), patch('Quicksand', 13)] };
    expect((await rule(board, moveTo(14))).unapplied.map(({ ability }) => ability)).toEqual(['Dangerous', 'Quicksand']);
    expect((await rule(board, effect('a', { type: 'panic' }))).unapplied).toEqual([]);
  });
});
