import { describe, expect, it } from 'vitest';
import { broughtNames } from '../../src/engine/abilities/reading/brought-cards.ts';
import { a, b, playOut, red, rule, STATS, startRound } from '../dark-age/scene.ts';
import { post } from '../support/api.ts';
import { action, define, on, standing } from './clauses.ts';

const card = (name, fields) => ({ name, stats: { ...STATS, hp: 2 }, ...fields });
const call = define('call', action({}, { type: 'create', brought: 'Wisp', within: 4 }));
const use = (ability) => ({ type: 'use', actor: 'a', ability });
const here = { 'a.call-point': { point: { x: 10, y: 13 } } };
const caller = (fields) => a({ abilities: [call], ...fields });

describe('a created model', () => {
  it("is taken from its maker's cards, else the board's, else a friend's", async () => {
    const marked = (mv) => [card('wisp', { stats: { ...STATS, mv } })];
    const mvOf = async (own, cards) => {
      const models = [caller({ cards: own }), red('c', 2, 2, { cards: marked(3) }), b(9, { cards: marked(9) })];
      return (await rule({ models, cards }, use('call'), [], here)).model('call-1').stats.mv;
    };
    expect([await mvOf(marked(1), marked(2)), await mvOf(undefined, marked(2)), await mvOf()]).toEqual([1, 2, 3]);
  });

  it('is chosen where several cards have the keyword', async () => {
    const models = [caller({ cards: ['Red', 'Pale'].map((name) => card(name, { keywords: ['Wisp'] })) })];
    expect((await rule(models, use('call'))).offered).toEqual(['Red', 'Pale']);
    const ruling = await rule(models, use('call'), [], { ...here, 'a.call-card': 'Pale' });
    expect(ruling.model('call-1')).toMatchObject({ name: 'Pale', state: { hp: 2 } });
  });

  it('makes an action illegal without its card, and has a trigger name the card', async () => {
    expect((await rule([caller()], use('call'))).summary).toMatch(/needs the card of Wisp/);
    const haunt = define('haunt', on('game-start', {}, { type: 'create', brought: 'Wisp' }));
    expect((await rule([a({ abilities: [haunt] }), b()], startRound, [2, 9])).summary).toMatch(
      /needs the card of Wisp/,
    );
  });

  it('has the definitions on its card checked with the board', async () => {
    const abilities = [define('odd', standing({ grant: ['No Such Thing'] }))];
    const { body } = await post('/v1/dark-age/validate', {
      board: { models: [], cards: [card('Wisp', { abilities })] },
    });
    expect(body.errors[0].pointer).toBe('/board/cards/0/abilities/0/clauses/0/grant/0');
  });
});

it('a brought profile replaces the whole card, and the model can change back', async () => {
  const shift = define('shift', action({}, { type: 'profile', brought: [] }));
  const shifter = a({ name: 'Man', cost: 40, abilities: [shift], cards: [card('Wolf', { abilities: [shift] })] });
  const wolf = (await rule([shifter], use('shift'))).model('a');
  expect([wolf.name, wolf.weapons, wolf.cost, wolf.state.hp]).toEqual(['Wolf', undefined, 40, 2]);
  const man = (await playOut([shifter], use('shift'), use('shift'))).model('a');
  expect([man.name, man.weapons.length, man.cards.map(({ name }) => name)]).toEqual(['Man', 1, ['Wolf']]);
});

it('a definition tells which cards it asks for', () => {
  expect(broughtNames(call)).toEqual(['Wisp']);
});
