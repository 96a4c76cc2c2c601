/** What rulings and lists say of a caller's own abilities. */
import { describe, expect, it } from 'vitest';
import { a, archer, attack, b, rule, send, stands } from '../anima-tactics/table.ts';
import * as darkAge from '../dark-age/scene.ts';
import { post } from '../support/api.ts';
import { action, define, having, on, standing } from './clauses.ts';

const own = (...clauses) => ({ ...define('own', ...clauses), name: { en: 'Knack', ru: 'Навык' } });
const use = { type: 'use', actor: 'a', special: 'own' };
const atB = { ...use, target: 'b' };
const enemy = { target: { side: 'enemy' } };
const textsOf = ({ steps }) => steps.map(({ text }) => text);
const inRussian = async (models, deed, faces = [], ruleset = 'anima-tactics') =>
  (await post(`/v1/${ruleset}/resolve?lang=ru`, { board: { models }, action: deed, dice: { faces } })).body;

it.each([
  ['replaces itself', {}],
  ['comes from a clause with an id', { id: 'part' }],
])('a modifier that %s names its ability in later rolls', async (_, clause) => {
  const card = having(own(action(clause, { type: 'modifier', stat: 'attack', value: 3, lasts: 'round' })));
  const { board } = await rule([a(card), b()], { ...use, special: clause.id ?? 'own' });
  const [{ modifiers }] = (await rule(board, attack, [5], stands)).rollsFor('attack');
  expect(modifiers.at(-1)).toEqual({ rule: 'abilities', ability: 'own', value: 3, text: 'Knack, this round' });
});

describe('a grant of clauses', () => {
  const giving = (clause) =>
    a(having(own(action(enemy, { type: 'grant', to: 'target', lasts: 'round', clauses: [clause] }))));

  it('says what it gives', async () => {
    const models = [giving(standing({ forbid: ['move'] })), b(3)];
    expect((await rule(models, atB)).summary).toBe('a uses Knack on b. b cannot move this round, from Knack.');
    expect((await inRussian(models, atB)).summary).toMatch(/b не может \S+ до конца раунда из-за «Навык»/);
  });

  it('for one attack is told in the steps, and not in the summary', async () => {
    const clauses = [standing({ change: { attack: 2 } })];
    const card = having(own(on('attacks', {}, { type: 'grant', to: 'self', lasts: 'attack', clauses })));
    const ruling = await rule([a(card), b()], attack, [5], stands);
    expect(textsOf(ruling)).toContain('a has +2 Attack for this attack, from Knack.');
    expect(ruling.summary).not.toContain('Knack');
  });

  it('spells out a trigger, which is credited to the giver when it acts', async () => {
    const given = await rule([giving(on('declares', {}, { type: 'wound', amount: 1 })), b(3)], atB);
    expect(textsOf(given).at(-1)).toMatch(/^That is, with b as the holder: when the holder has declared/);
    const walked = await rule(given.board, { type: 'walk', actor: 'b', to: { x: 16, y: 10 } });
    expect(textsOf(walked)).toContain('Knack of a takes effect on b.');
  });
});

it('a roll that is too low says so, in the summary too', async () => {
  const models = [a(having(own(action({}, { type: 'roll', from: 3, do: [{ type: 'ap', amount: 1 }] }))))];
  const ruling = await rule(models, use, [2]);
  expect(textsOf(ruling)).toContain('a rolls 2 for Knack: too low, as it takes 3 or more.');
  expect(ruling.summary).toBe('a uses Knack. a fails the roll for Knack.');
  expect((await rule(models, use, [3])).summary).not.toContain('fails');
  expect(textsOf(await inRussian(models, use, [2])).join()).toContain('мало, нужно 3 или больше');
});

describe('a price in counters', () => {
  const cost = { ap: 1, counters: { own: 1 }, extra: { of: 'own', most: 3 } };
  const card = { ...having({ ...own(action({ as: 'ranged', cost })), counter: {} }), state: { counters: { own: 3 } } };
  const models = [archer(card), b(5)];

  it('tells the legal actions apart by their extra', async () => {
    const { actions } = (await send('legal-actions', { board: { models }, actor: 'a' })).body;
    expect(actions.filter(({ action: { special } }) => special).map(({ text }) => text)).toEqual([
      'a attacks b with Knack.',
      'a attacks b with Knack, paying an extra 1 Knack counter.',
      'a attacks b with Knack, paying an extra 2 Knack counters.',
    ]);
  });

  it('is told as a payment', async () => {
    const ruling = await rule(models, { ...attack, special: 'own', extra: 2 }, [5], stands);
    expect(textsOf(ruling)).toContain('a pays 3 Knack counters and has 0 left.');
  });
});

it('an action with an id has one name in lists and explanations', async () => {
  const ability = own(...['rest', 'hurry'].map((id) => action({ id }, { type: 'ap', amount: 1 })));
  const { actions } = (await send('legal-actions', { board: { models: [a(having(ability))] }, actor: 'a' })).body;
  expect(actions.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['a uses Knack (rest).', 'a uses Knack (hurry).']),
  );
  expect((await send('abilities/explain', { ability })).body.explanation[1]).toContain('can use Knack (hurry) as');
});

it('a push toward a model is a pull', async () => {
  const models = [a(having(own(action(enemy, { type: 'push', to: 'target', toward: 'self', distance: 2 })))), b(5)];
  expect(textsOf(await rule(models, atB))).toContain('b is pulled 2" toward a.');
  expect(textsOf(await inRussian(models, atB))).toContain('b притягивается на 2" к модели a.');
});

it('a loss that is brought down to nothing is not told as a loss', async () => {
  const models = [darkAge.a(), darkAge.b(0, having(own(on('would-lose-health', {}, { type: 'reduce', atMost: 0 }))))];
  expect(textsOf(await darkAge.rule(models, darkAge.attack, [5, 19]))).toContain('b loses nothing and still has 3 HP.');
  expect(textsOf(await inRussian(models, darkAge.attack, [5, 19], 'dark-age')).join()).toContain('b ничего не теряет');
});

it('an area is explained as lying around its user only if the action can go without a target', async () => {
  const area = { type: 'area', radius: 3, do: [{ type: 'wound', amount: 1 }] };
  const explained = async (fields) =>
    (await send('abilities/explain', { ability: own(action(fields, area)) })).body.explanation[0];
  expect(await explained(enemy)).toContain('the target, and for each other model within 3" of the target:');
  expect(await explained({ target: { side: 'friend' } })).toContain('if none is named');
});
