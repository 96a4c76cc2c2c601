import { describe, expect, it } from 'vitest';
import { get, post } from '../support/api.ts';
import { boardWith, definitionsFor, PLACINGS, use } from '../support/definitions.ts';
import { ATTACK, BOARDS, bodyOf, refusalOf } from '../support/games.ts';

describe.each(PLACINGS)('in %s, a definition on the %s', (ruleset, where) => {
  const board = boardWith(ruleset, where);
  const answer = (route, request) => bodyOf(post(`/v1/${ruleset}/${route}`, { board, ...request }), 200);
  const played = { dice: { seed: 'a' }, assumeDefaults: true };

  it('is cited by name in the check and in the steps', async () => {
    const { need } = await answer('check?lang=ru', { action: ATTACK });
    expect(need.modifiers).toContainEqual({ rule: 'abilities', ability: 'keen', value: 2, text: 'Острый глаз' });
    const { steps } = await answer('resolve', { action: ATTACK, ...played });
    expect(steps).toContainEqual(
      expect.objectContaining({ ability: 'spite-2', text: expect.stringContaining('Spite') }),
    );
  });

  it('counts in the odds, by its default or by the answer given', async () => {
    const plain = await answer('odds', { board: BOARDS[ruleset], action: ATTACK });
    const spited = await answer('odds', { action: ATTACK });
    const spared = await answer('odds', { action: ATTACK, choices: { 'bob.spite-2': 'decline' } });
    const lossOf = ({ models }) => models.find(({ id }) => id === 'ann')?.expected ?? 0;
    expect(spited.success.value).toBeGreaterThan(plain.success.value);
    expect(spited.assumed).toContain('bob.spite-2');
    expect(lossOf(spited) - lossOf(spared)).toBeCloseTo(1);
  });

  it('is listed among the legal actions, each of which can be played and counted', async () => {
    const { actions } = await answer('legal-actions', {});
    const uses = actions.filter(({ action }) => action.type === 'use');
    expect(uses.map(({ action }) => action)).toEqual([use(ruleset, 'summon'), use(ruleset, 'smoke')]);
    expect(uses[1]).toMatchObject({ ap: 1, text: expect.stringContaining('Smoke Pot') });
    for (const { action } of uses) {
      expect(await answer('odds', { action })).toMatchObject({ status: 'legal', exact: true });
      const { board: next } = await answer('resolve', { action, ...played });
      expect(await answer('validate', { board: next })).toEqual({ board: next });
    }
  });

  it('has its counters drawn by their titles, without quiet ones and tallies', async () => {
    const request = { action: ATTACK, ...played, choices: { 'ann.rage': 'use' } };
    const { board: next } = await answer('resolve', request);
    expect(Object.keys(next.models[0].state.counters)).toEqual(expect.arrayContaining(['memo', 'rage']));
    const svg = await answer('diagram?lang=ru', { board: next });
    expect(svg).toContain('>Холодная ярость ×2<');
    expect(svg).not.toMatch(/memo|this-round/);
  });

  it('has the model or the terrain that it creates drawn', async () => {
    expect(await answer('diagram', { action: use(ruleset, 'summon'), ...played })).toContain('data-model="summon-1"');
    expect(await answer('diagram', { action: use(ruleset, 'smoke'), ...played })).toContain('data-terrain="smoke-1"');
    expect(await answer('diagram', { action: use(ruleset, 'summon') })).not.toContain('summon-1"');
  });
});

describe.each([
  ['dark-age', 'as=8&df=4'],
  ['anima-tactics', 'attack=5&defense=11'],
])('a question of %s', (ruleset, query) => {
  const { keen } = definitionsFor(ruleset);
  const ask = (more) => get(`/v1/${ruleset}/ask/attack?${query}&${new URLSearchParams({ format: 'json', ...more })}`);

  it('takes a definition as JSON, and an ability by its name', async () => {
    const asked = { definitions: JSON.stringify(keen), abilities: 'Keen Eye' };
    const [plain, keener] = [await bodyOf(ask({}), 200), await bodyOf(ask(asked), 200)];
    expect(keener.check.need.modifiers).toContainEqual(expect.objectContaining({ ability: 'keen', value: 2 }));
    expect(keener.odds.success.value).toBeGreaterThan(plain.odds.success.value);
    expect(await bodyOf(ask({ ...asked, format: 'text' }), 200)).toContain('stand-ins');
  });

  it('refuses a definition that is not JSON, is misspelt, or is held by nobody', async () => {
    const misspelt = JSON.stringify({ ...keen, clauses: [{ type: 'trigger', on: 'hitz', do: [{ type: 'remove' }] }] });
    expect(await refusalOf(ask({ definitions: '{', abilities: 'keen' }))).toBe('422 invalid-request /definitions');
    expect(await refusalOf(ask({ definitions: misspelt, abilities: 'keen' }))).toBe(
      '422 invalid-request /definitions/0/clauses/0/on',
    );
    expect(await refusalOf(ask({ definitions: JSON.stringify(keen) }))).toBe('422 invalid-request /definitions');
  });
});

it.each([
  ['dark-age', { type: 'trigger', on: 'round-start', do: [{ type: 'ap', amount: 2 }] }],
  ['dark-age', { type: 'standing', change: { ap: 2 } }],
  ['anima-tactics', { type: 'standing', change: { apMax: 2 } }],
])('in %s, AP that an ability gave earn no warning: %j', async (ruleset, clause) => {
  const [ann, bob] = BOARDS[ruleset].models;
  const models = [{ ...ann, abilities: [{ id: 'brisk', clauses: [clause] }] }, bob];
  const request = { board: { models, turn: { round: 1 } }, action: { type: 'start-round' }, assumeDefaults: true };
  const { board } = await bodyOf(post(`/v1/${ruleset}/resolve`, request), 200);
  const warningsOn = async (abilities) => {
    const sent = { board: { ...board, models: board.models.with(0, { ...board.models[0], abilities }) } };
    return (await bodyOf(post(`/v1/${ruleset}/validate`, sent), 200)).warnings?.map(({ code }) => code);
  };
  expect(await warningsOn(models[0].abilities)).toBeUndefined();
  expect(await warningsOn([])).toEqual(['above-maximum']);
});
