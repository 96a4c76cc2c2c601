import { describe, expect, it } from 'vitest';
import { a, attack, b, lifeOf, model, rule, ruleFirst, special, stands, strip, use, withSpecial } from '../table.ts';

const wound = [{ type: 'wound', amount: 3 }];
const onB = { ...use, target: 'b' };

describe('an effect on a model out of sight', () => {
  const models = [a(special('effect', { effects: wound })), b(5)];
  const terrain = [strip(13, { blocksSight: true })];
  const options = { effectsNeedSight: true };

  it('reaches it, as a house ruling that version 1 did not report', async () => {
    const [ruling, first] = [await rule({ models, terrain }, onB), ruleFirst({ models, terrain }, onB)];
    expect([lifeOf(ruling), ruling.options]).toEqual([11, ['effectsNeedSight']]);
    expect([lifeOf(first), first.options]).toEqual([11, []]);
  });

  it('breaks the rule of sight by option', async () => {
    const ruling = await rule({ models, terrain, options }, onB);
    expect([ruling.broken, ruling.options]).toEqual([['sight'], ['effectsNeedSight']]);
  });

  it('reports nothing for a target in view, or for the user itself', async () => {
    expect(await rule({ models, options }, onB)).toMatchObject({ status: 'resolved', options: [] });
    expect(await rule({ models, terrain, options }, use)).toMatchObject({ status: 'resolved', options: [] });
  });

  it('reports a model in the way only where sight is needed', async () => {
    const screened = [...models, model('c', 'blue', 13, 10, { base: 60 })];
    expect((await rule(screened, onB)).options).toEqual([]);
    expect((await rule({ models: screened, options }, onB)).options).toEqual(['modelsBlockSight']);
  });
});

describe('a hidden user', () => {
  const lurker = (fields = {}) => a({ ...special('effect', { effects: wound, ...fields }), state: { hidden: true } });
  const isHidden = (ruling) => ruling.model('a').state.hidden === true;

  it('is revealed by an effect on an enemy; in version 1 it stayed hidden', async () => {
    expect(isHidden(await rule([lurker(), b(5)], onB))).toBe(false);
    expect(isHidden(ruleFirst([lurker(), b(5)], onB))).toBe(true);
  });

  it('is revealed by one that is resisted, or that only catches an enemy in its area', async () => {
    expect(isHidden(await rule([lurker({ resist: 9 }), b(5)], onB, [9]))).toBe(false);
    expect(isHidden(await rule([lurker({ area: 6 }), b(5)], use))).toBe(false);
  });

  it('stays hidden when the effect reaches no enemy', async () => {
    expect(isHidden(await rule([lurker(), b(5, { side: 'red' })], onB))).toBe(true);
    expect(isHidden(await rule([lurker({ area: 2 }), b(5)], use))).toBe(true);
  });
});

describe('a special with a range and an area that misses its target', () => {
  const frail = (id, x) => model(id, 'blue', x, 10, { stats: { defense: 6 }, state: { ap: 0 } });
  const sweep = (kind) => [a(special(kind, { range: 2, area: 2 })), b(1.5), frail('behind', 7.5), frail('beyond', 15)];
  const livesAfter = (ruling) => ['b', 'behind', 'beyond'].map((id) => lifeOf(ruling, id));

  it('still spreads around the user in melee; in version 1 it spared all', async () => {
    expect(livesAfter(await rule(sweep('attack'), withSpecial(attack), [3], stands))).toEqual([14, 10, 14]);
    expect(livesAfter(ruleFirst(sweep('attack'), withSpecial(attack), [3], stands))).toEqual([14, 14, 14]);
  });

  it('spares all if it is ranged', async () => {
    expect(livesAfter(await rule(sweep('ranged'), withSpecial(attack), [3], stands))).toEqual([14, 14, 14]);
  });
});

describe('an area behind a solid wall', () => {
  const solid = [strip(17, { blocksSight: true, movement: 'impassable' })];
  const options = { solidStopsAreas: true };
  const victims = [b(4), model('c', 'blue', 19, 10, { state: { ap: 0 } })];

  it.each([
    ['a shot', special('ranged', { range: 9, area: 4 }), withSpecial(attack), 7],
    ['an effect', special('effect', { area: 4, affects: 'enemies', effects: wound }), onB, 11],
  ])('of %s passes it as a house ruling, and is stopped by option', async (_, card, action, wounded) => {
    const board = { models: [a(card), ...victims], terrain: solid };
    const outcomeOf = (ruling) => [lifeOf(ruling, 'c'), ruling.options];
    const rest = [action, [9], stands];
    expect(outcomeOf(await rule(board, ...rest))).toEqual([wounded, ['solidStopsAreas']]);
    expect(outcomeOf(await rule({ ...board, options }, ...rest))).toEqual([14, ['solidStopsAreas']]);
    expect(outcomeOf(ruleFirst(board, ...rest))).toEqual([wounded, []]);
    const smoke = [strip(17, { blocksSight: true })];
    expect(outcomeOf(await rule({ ...board, terrain: smoke, options }, ...rest))).toEqual([wounded, []]);
  });

  it.each([
    ['user', 9, true, 14],
    ['user', 1, true, 14],
    ['user', 9, false, 11],
    ['target', 1, true, 11],
  ])(
    'around the %s, of %i", with the option %s, leaves the named target %i life',
    async (around, area, stops, life) => {
      const models = [a(special('effect', { area, range: 9, around, effects: wound })), ...victims];
      const ruling = await rule(
        { models, terrain: solid, options: { solidStopsAreas: stops } },
        { ...use, target: 'c' },
      );
      expect([lifeOf(ruling, 'c'), ruling.options.includes('solidStopsAreas')]).toEqual([life, around === 'user']);
    },
  );
});
