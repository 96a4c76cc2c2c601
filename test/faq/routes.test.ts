import { describe, expect, it } from 'vitest';
import { answerFaq } from '../../src/present/faq.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { rulings } from '../../src/rulings.ts';
import { faultsAgainst, get } from '../support/api.ts';

const textOf = async (url) => (await get(`${url}${url.includes('?') ? '&' : '?'}format=text`)).body;

describe.each(rulesets)('the common questions of $name', (ruleset) => {
  const { id: game, prefix, faq } = ruleset;

  it('have requests that the API takes, and rules on with the reason given', () => {
    for (const id of Object.keys(faq)) {
      const answers = ['en', 'ru'].map((language) => JSON.parse(JSON.stringify(answerFaq(ruleset, id, language))));
      const [{ scene }] = answers;
      for (const answer of answers) expect(faultsAgainst(`${prefix}FaqAnswer`, answer), id).toEqual([]);
      if (!scene) continue;
      expect(faultsAgainst(`${prefix}Request`, scene.request), id).toEqual([]);
      const ruling = rulings.resolve(ruleset, scene.request, 'en');
      expect(ruling.steps, id).toEqual(expect.arrayContaining(scene.steps));
      expect(ruling.violations ?? [], id).toEqual(scene.violations);
      expect(ruling.warnings, id).toBeUndefined();
      expect(scene.steps.length + scene.violations.length, id).toBeGreaterThan(0);
    }
  });

  it('are all listed, in Russian too', async () => {
    const { items } = (await get(`/v1/${game}/faq?lang=ru`)).body;
    expect(items.map(({ id }) => id)).toEqual(Object.keys(faq));
    for (const { question } of items) expect(question).toMatch(/[а-яё].*\?$/i);
  });
});

describe('a common question', () => {
  it('gives its answer, its reason, its basis and the option that would change it', async () => {
    const text = await textOf('/v1/anima-tactics/faq/Tied-Attack');
    expect(text).toMatch(/^Does an attack hit when its total equals the Defense\? +\[tied-attack]\nNo\.\n/);
    expect(text).toContain('making 8 against 8: a miss');
    expect(text).toContain('Basis: Attack (house rule).');
    expect(text).toContain('With the option tiedAttack=hits: Yes.');
    expect(text).toContain('/v1/anima-tactics/faq/tied-attack/request');
  });

  it('gives a number with its unit', async () => {
    const { body } = await get('/v1/dark-age/faq/break-away-cost?lang=ru');
    expect(body).toMatchObject({ verdict: 'number', value: 2, unit: 'ap', answer: '2 ОД.' });
    expect(body.changedBy).toMatchObject([{ option: 'breakAwayAp', setTo: 2, value: 3 }]);
  });

  it('does not credit the core rules with what they leave unsaid', async () => {
    expect((await get('/v1/dark-age/faq/friendly-fire')).body).toMatchObject({ basis: 'house', fromSilence: true });
    expect(await textOf('/v1/dark-age/faq/friendly-fire')).toContain('no rule that Umpire knows says otherwise');
  });

  it('says that a summon would touch an enemy, not that it would be within 0"', async () => {
    expect(await textOf('/v1/anima-tactics/faq/summon-into-contact')).toContain('Wisp would touch an enemy.');
  });

  it('has a request on the board that its earlier actions left', async () => {
    const { body: request } = await get('/v1/dark-age/faq/shoot-after-moving/request');
    expect(request.board.models[0]).toMatchObject({ x: 14, state: { ap: 2 } });
  });

  it('says what to do at the table when it is not adjudicated, and has no scene', async () => {
    expect(await textOf('/v1/dark-age/faq/falling')).toMatch(/does not adjudicate this.*Agree before/s);
    expect((await get('/v1/dark-age/faq/falling/request')).body.detail).toContain('is not adjudicated');
  });

  it('is shown with each of its rules', async () => {
    expect((await get('/v1/dark-age/rules/cover')).body.questions).toContainEqual(
      expect.objectContaining({ id: 'prone-gives-cover', verdict: 'no' }),
    );
    expect(await textOf('/v1/dark-age/rules/cover')).toContain('- Do two pieces of cover add up? No.');
  });

  it.each([
    ['cover-stack', 'cover-stacks'],
    ['constructor', 'There is no question'],
  ])('is not found as "%s"', async (id, hint) => {
    expect((await get(`/v1/dark-age/faq/${id}`)).body).toMatchObject({
      status: 404,
      detail: expect.stringContaining(hint),
    });
  });
});
