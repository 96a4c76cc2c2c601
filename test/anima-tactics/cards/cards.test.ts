import { describe, expect, it } from 'vitest';
import { printedByPilot } from '../../../src/rulesets/anima-tactics/cards/pilot.ts';
import { playable } from '../../../src/rulesets/anima-tactics/cards/playable.ts';
import { a, attack, b, rule, send, special } from '../table.ts';
import { printing, read, withAbilities } from './reading.ts';

describe('an innate ability is known by its name', () => {
  it.each([
    ['Flight', ['Flight']],
    ['critical mastery', ['Critical Mastery']],
    ['Immunity (Posion, Blindness)', ['Immunity (Poison)', 'Immunity (Blind)']],
    ['ImmunityDoom', ['Immunity (Doom)']],
    ['Summoner (Level 1) Level 3 - Affinity: Fire, Air', ['Summoner (3)', 'Affinity (Fire)', 'Affinity (Air)']],
  ])('%s', (title, abilities) => {
    expect(read(title, 'A general description.')).toMatchObject({ abilities, leftOut: [] });
  });

  it('Ranged Attack gives a range', () => {
    expect(printing(a(), { 'Ranged Attack (11 Inches)': '' }).stats.range).toBe(11);
  });

  it.each([
    ['Immunity', ''],
    ['Immunity (Poison, Gossip)', ''],
    ['Ranged Attack', ''],
    ['Flight', 'Orla flies by night alone.'],
  ])('but %j with the text %j is reported', (title, text) => {
    expect(read(title, text)).toMatchObject({ abilities: [{ leftOut: [text || title] }], changes: [] });
  });
});

it('upgrades change the card, by their texts or by their names alone', () => {
  const orla = printing(a({ cost: 20 }), {
    Boots: 'Her speed is increased to 9/13. Lv. +15',
    Hide: 'Orla gains +3 Armor and Open Movement.',
    Aura: "Orla's control zone is 11 inches.",
    '+2 At/+6 LP': '',
    Crown: 'You can use this card if Orla is in your party. If you do, Orla gains +10 levels and becomes the leader.',
  });
  expect(orla).toMatchObject({ cost: 45, keywords: ['Leader'], abilities: ['Open Movement'] });
  expect(orla.stats).toMatchObject({ walk: 9, run: 13, armor: 5, attack: 7, life: 20, controlZone: 11 });
});

it('a ban on Advantage cards is reported, as nothing checks it, but leave to have more of them is not', () => {
  expect(read('Wild', 'Orla cannot be assigned Advantage cards.').abilities).toMatchObject([
    { leftOut: [{ en: expect.stringContaining('Advantage') }] },
  ]);
  expect(read('Pack', 'Orla can have three Advantage cards attached.').abilities).toEqual([]);
});

it('a pilot gives its Gear recovery and abilities, and serves in one Gear only', async () => {
  const piloted = (card, name) =>
    withAbilities(card, printedByPilot({ name, recharge: '00', innate: 'Flight, Initiative', text: '+3 Resistance' }));
  const gear = piloted(a(), 'Wren');
  expect(gear).toMatchObject({ keywords: ['Gear', 'Piloted', 'Wren'], stats: { apRecovery: 2, resistance: 11 } });
  expect(gear.abilities).toEqual(expect.arrayContaining(['Flight', 'Initiative']));
  const isLegalWith = async (name) =>
    (await send('forces/check', { limit: 300, models: [gear, piloted({ ...b(), side: 'red' }, name)] })).body.legal;
  expect([await isLegalWith('Wren'), await isLegalWith('Lark')]).toEqual([false, true]);
});

describe('a card is always one that a board takes:', () => {
  it('a second action of one name is reported', () => {
    const orla = printing(a(), { 'o — Briar (Attack)': '+1 Attack', 'oo — Briar (Attack)': '+2 Attack' });
    expect([orla.specials.length, orla.abilities]).toMatchObject([
      1,
      [{ name: 'Briar', leftOut: [expect.anything()] }],
    ]);
  });

  it('what depends on a missing ability is reported', () => {
    const card = playable(a(special('attack', { if: { has: 'overdrive' } })));
    expect([card.specials, card.abilities]).toMatchObject([
      undefined,
      [{ id: 's', leftOut: [{ en: expect.stringContaining('depends') }] }],
    ]);
  });

  it('an ability that was not read does not pass for the built-in one of its name', async () => {
    const orla = printing(a(), { Flight: 'Orla flies by night alone.', 'o — Swoop (Attack)': 'Orla must be flying.' });
    expect((await rule([orla, b()], { ...attack, special: 'swoop' })).status).toBe('illegal');
  });

  it('those that it has no room for are named', () => {
    const many = Array.from({ length: 21 }, (_, index) => [`o — Form ${index} (Attack)`, '+1 Attack']);
    expect(printing(a(), Object.fromEntries(many)).abilities).toMatchObject([{ leftOut: ['Form 20'] }]);
  });
});

it.each([
  [{ if: { has: 'nothing' } }, '/board/models/0/specials/0/if/has'],
  [{ do: [{ type: 'cancel' }] }, '/board/models/0/specials/0/do/0'],
  [{ target: {}, upkeep: 1, do: [{ type: 'hide', to: 'self' }] }, '/board/models/0/specials/0/do'],
])('a special with %j is refused at that field', async (fields, pointer) => {
  const { status, body } = await send('check', {
    board: { models: [a(special('effect', fields))] },
    action: { type: 'seek', actor: 'a' },
  });
  expect([status, body.errors?.[0].pointer]).toEqual([422, pointer]);
});
