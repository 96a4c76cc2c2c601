import { expect, it } from 'vitest';
import { ask } from '../../src/engine/ask/ask.ts';
import { setUp } from '../../src/engine/judging/set-up.ts';
import { estimatedOdds, odds } from '../../src/engine/odds/odds.ts';
import { wordedAdvice } from '../../src/present/advice.ts';
import { adviceText } from '../../src/present/text/advice.ts';
import { oddsText } from '../../src/present/text/odds.ts';
import { voiceOf } from '../../src/present/voice.ts';
import { rulesetOf } from '../../src/rulesets/index.ts';
import { post } from '../support/api.ts';
import { boardWith } from '../support/definitions.ts';
import { ATTACK, bodyOf } from '../support/games.ts';
import { blasts, EIGHT_BLASTS } from '../support/heavy.ts';

/** With a small budget, to be quick. */
const estimated = (ruleset, request) => estimatedOdds(ruleset, setUp(ruleset, request.board), request);
const frugal = (id) => ({ ...rulesetOf(id), workBudgets: 0.15 });

const ODDS = '/v1/dark-age/odds';

/** Every chance of some odds, by a name. */
const chancesOf = ({ success, models }) =>
  new Map([
    ['success', success.value],
    ...models.flatMap(({ id, loses, removed }) => [
      [`${id} removed`, removed.value],
      ...loses.filter(({ amount }) => amount > 0).map(({ amount, chance }) => [`${id} ${amount}`, chance.value]),
    ]),
  ]);

function expectWithinMargin(exact, estimate) {
  const [truth, guess] = [exact, estimate].map(chancesOf);
  expect(estimate).toMatchObject({ exact: false, confidence: 0.95 });
  expect(estimate.margin).toBeLessThan(0.15);
  expect(truth.size).toBeGreaterThan(2);
  for (const name of new Set([...truth.keys(), ...guess.keys()]))
    expect(Math.abs((truth.get(name) ?? 0) - (guess.get(name) ?? 0)), name).toBeLessThanOrEqual(estimate.margin);
}

const blast = rulesetOf('dark-age').examples.find(({ id }) => id === 'scattered-blast').request;

it.each([
  ['dark-age', 'a shot with abilities', { board: boardWith('dark-age', 'board'), action: ATTACK }],
  ['anima-tactics', 'a blow with abilities', { board: boardWith('anima-tactics', 'cards'), action: ATTACK }],
  ['dark-age', 'a blast that has missed', { ...blast, dice: { faces: [19] } }],
])('in %s, the estimate for %s lies within its margin of the exact odds', (id, _, request) => {
  const [exact, estimate] = [odds, estimated].map((count) => count(frugal(id), request));
  expectWithinMargin(exact, estimate);
});

it('odds that outgrow only the inline budget stay exact', async () => {
  const request = blasts(1);
  const exact = await bodyOf(post(ODDS, request), 200);
  expect(exact).not.toHaveProperty('margin');
  expect(await bodyOf(post(ODDS, { ...request, estimate: true }), 200)).toEqual({ ...exact, exact: true });
});

it('three blasts over 14 models have exact odds, and the estimate agrees with them', () => {
  const exact = odds(rulesetOf('dark-age'), blasts(3));
  expect(exact.exact).toBe(true);
  expect(exact.models).toHaveLength(14);
  expectWithinMargin(exact, estimated(rulesetOf('dark-age'), blasts(3)));
});

it('odds that are too complex are refused with word of the estimate', () => {
  expect(() => odds(frugal('dark-age'), EIGHT_BLASTS)).toThrow(/^Too complex.*"estimate"/);
});

it('the same request gets the same estimate on any thread, and its text says that it is one', async () => {
  const request = { ...EIGHT_BLASTS, estimate: true };
  const ruleset = rulesetOf('dark-age');
  const { success, models, samples, margin } = estimated(ruleset, request);
  const reply = await bodyOf(post(ODDS, request), 200);
  expect(reply).toMatchObject({ exact: false, success, models, samples, margin });
  const text = oddsText(reply, { ruleset, language: 'ru' });
  expect(text).toMatch(new RegExp(`^Это оценка.* ${samples}\\.`));
  expect(text).not.toMatch(/\d\/\d|(теряет|потерь|успеха)[^≈\n]*\n/);
});

it('a question whose definitions make its odds too complex can be estimated', () => {
  const stir = (id) => ({ type: 'roll', from: 1, do: [{ type: 'gain', counter: id, amount: 'rolled', to: 'self' }] });
  const ids = ['a', 'b', 'c', 'd', 'e'];
  const chaos = { id: 'chaos', clauses: [{ type: 'trigger', on: 'attacks', do: ids.map(stir) }] };
  const definitions = JSON.stringify([chaos, ...ids.map((id) => ({ id, counter: {} }))]);
  const query = { as: '8', df: '4', abilities: 'chaos', definitions, estimate: '' };
  const ruleset = frugal('dark-age');
  const advice = ask(
    ruleset,
    ruleset.questions.find(({ id }) => id === 'attack'),
    query,
    'en',
  );
  const text = adviceText(wordedAdvice(advice, voiceOf(ruleset, 'en')), { ruleset, language: 'en' }, advice);
  expect(Math.abs(advice.odds.success.value - 0.6)).toBeLessThanOrEqual(advice.odds.margin);
  expect(text).toMatch(
    /Chance that the first attack hits: ≈[.\d]+%\.\n.*An estimate from \d+ samples, not exact odds/s,
  );
});
