import { expect, it } from 'vitest';
import { checkForce } from '../../src/index.ts';
import { cost, force, jsonOf, keywords, profile, roster, rule, selection } from '../support/battlescribe.ts';
import { ability, statLine } from '../support/invented-cards.ts';
import { ANIMA, DARK_AGE, imported, modelsOf, refusalOf, zipOf } from './support.ts';

const party = (...selections) => roster('Anima Tactics', force(...selections));
const ilsa = (...children) => selection('Ilsa', 'model', 1, statLine('Ilsa'), cost(45), ...children);
const chosen = (name, ...children) => selection(name, 'upgrade', 1, ...children);
const cut = ability('ooo — Reed Cut (Ki, Attack)', '+2 Attack / +4 Damage.');

it('what was chosen is applied, and its cost and categories count once', async () => {
  const [model] = await modelsOf(
    ANIMA,
    party(
      ilsa(
        ...keywords('Light', 'Configuration'),
        chosen('Tough', ability('Tough', 'Ilsa gets +4 Life Points. Lv. +5'), cost(5), ...keywords('Leader')),
      ),
    ),
  );
  expect(model).toMatchObject({ cost: 50, keywords: ['Light', 'Leader'], stats: { life: 17 } });
});

it("a roster's models say that they are already chosen, and a sheet's cards do not", async () => {
  const sheet = Buffer.from('Name,AP,DF,AR,MV,PS,HP\nWarden,3,4,15,4,13,2');
  expect((await imported(ANIMA, party(ilsa(), ilsa()))).items).toMatchObject([{ inRoster: true }, { inRoster: true }]);
  expect((await imported(DARK_AGE, sheet)).items[0]).not.toHaveProperty('inRoster');
});

it('a model with one stat line has all its abilities, wherever the line stands among them', async () => {
  const { items } = await imported(ANIMA, party(selection('Ilsa', 'model', 1, cut, statLine('Ilsa'))));
  expect(items).toMatchObject([{ model: { specials: [{ id: 'reed-cut' }] }, unapplied: [] }]);
});

it("an agent's upgrades count once, since the list builder has put them in its stat line", async () => {
  const agent = selection(
    'Reed Agent',
    'model',
    1,
    statLine('Reed Agent', { At: 6, LP: 16 }),
    chosen('Hardy', ability('Hardy', 'The Agent gets +3 Life Points and Flight.')),
    chosen('+1 At'),
    chosen('Watchful', ability('Watchful', "The Agent's control zone is 11 inches.")),
  );
  expect((await imported(ANIMA, party(agent))).items).toMatchObject([
    { model: { stats: { attack: 6, life: 16, controlZone: 11 }, abilities: ['Flight'] }, unapplied: [] },
  ]);
});

it('a pilot gives its AP recovery and its innate abilities', async () => {
  const pilot = profile('Tam', 'Pilot', { Recharge: 'oo', 'Innate Abilities': 'Initiative', 'As Pilot': '-' });
  const frame = selection(
    'Frame',
    'model',
    1,
    statLine('Frame', { AP: 'Varies/4' }),
    chosen('Tam', pilot, rule('Initiative')),
  );
  expect((await imported(ANIMA, party(frame))).items).toMatchObject([
    { model: { stats: { apRecovery: 2 }, abilities: expect.arrayContaining(['Initiative']) }, unapplied: [] },
  ]);
});

it("an Advantage card is reported and not applied, and so is what is for the whole party, on the party's first model", async () => {
  const charm = chosen(
    'Charm',
    profile('Charm', 'Advantage Card', { Description: '+1 Attack.' }),
    cost(5, 'Advantage Pts'),
  );
  const creed = chosen('Organization', chosen('Creed', ability('Creed', '+1 Armor.')));
  const { items, skipped } = await imported(ANIMA, party(creed, ilsa(charm), chosen('Convert Levels', cost(10))));
  expect(items).toMatchObject([
    { model: { cost: 45, stats: { attack: 5, armor: 2 } }, unapplied: [{ ability: 'Charm' }, { ability: 'Creed' }] },
  ]);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('listed on Ilsa'),
    expect.stringContaining('cost of 10'),
  ]);
});

it("each of a model's forms has the abilities that follow its stat line", async () => {
  const dodge = ability('oo — Sway (Ki, Dodge)', '+2 Defense.');
  const [model] = await modelsOf(
    ANIMA,
    party(selection('Twins', 'model', 1, statLine('Day'), cut, statLine('Night'), dodge)),
  );
  expect([model, ...model.cards].map(({ name, specials }) => [name, ...specials.map(({ id }) => id)])).toEqual([
    ['Day', 'reed-cut'],
    ['Night', 'sway'],
  ]);
});

it('where the list does not say whose an ability is, neither form applies it', async () => {
  const { items } = await imported(
    ANIMA,
    party(selection('Twins', 'model', 1, statLine('Day'), statLine('Night'), cut)),
  );
  expect([items[0].model.specials, items[0].unapplied[0].ability]).toEqual([undefined, 'Reed Cut']);
});

const line = (name, hp) => profile(name, 'Model', { AP: 3, DF: 3, AR: 16, MV: 4, PS: 12, HP: hp });
const rifles = (count) =>
  selection('Rifle', 'upgrade', count, profile('Rifle', 'Weapon', { AS: 8, PW: 5, RN: 14 }), cost(5 * count, 'pts'));
const wardens = roster(
  'Dark Age',
  force(
    force(
      selection(
        'Squad',
        'upgrade',
        1,
        ...keywords('Warden'),
        rule('Strider'),
        line('Sergeant', 2),
        chosen('Profile', line('Rifleman', 1)),
        cost(8, ' pts'),
        selection('Rifleman', 'model', 3, rifles(3), cost(90, ' pts')),
        selection('Sergeant', 'model', 1, cost(40, ' pts')),
        selection('Mascot', 'model', 0),
      ),
    ),
  ),
);

it("each model of a unit is an item, with the unit's profile of its name and its share of the costs", async () => {
  const models = await modelsOf(DARK_AGE, wardens);
  expect(models.map(({ name, cost, stats, weapons = [] }) => [name, cost, stats.hp, weapons.length])).toEqual([
    ...Array(3).fill(['Rifleman', 37, 1, 1]),
    ['Sergeant', 42, 2, 0],
  ]);
  expect(models[3]).toMatchObject({ keywords: ['Warden'], abilities: ['Strider'] });
  expect(checkForce(DARK_AGE, { limit: 500, models })).toMatchObject({ legal: true, cost: 153 });
});

it('a model keeps each of its weapons, and a profile that several of its choices share counts once', async () => {
  const knife = () => profile('Knife', 'Weapon', { AS: 5, PW: 3 });
  const choices = [rifles(1), chosen('Knife', knife()), chosen('Kit', knife())];
  const scout = selection('Scout', 'model', 1, line('Scout', 1), ...choices);
  const [{ weapons }, ...others] = await modelsOf(DARK_AGE, roster('Dark Age', force(scout)));
  expect([weapons.map(({ name }) => name), others]).toEqual([['Rifle', 'Knife'], []]);
});

it("a roster gives the same as XML, as a zip and as New Recruit's JSON", async () => {
  const plain = await imported(DARK_AGE, wardens);
  expect(await imported(DARK_AGE, zipOf({ 'List.ros': wardens }))).toEqual(plain);
  expect(await imported(DARK_AGE, jsonOf(wardens))).toEqual(plain);
});

it('a roster for another game is refused by its name', async () => {
  expect(await refusalOf(ANIMA, zipOf({ 'List.ros': roster('Star Barges') }))).toBe(
    'other-game: "List.ros" is for "Star Barges", not for Anima Tactics',
  );
});
