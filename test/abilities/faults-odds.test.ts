/** `odds` follows the models of one effect apart, and must notice each way in which abilities tie them together. */
import { expect, it } from 'vitest';
import { odds } from '../../src/engine/odds/odds.ts';
import { games } from '../../src/rulesets/index.ts';
import { a, blue, wound } from '../dark-age/scene.ts';
import { countedOdds, flattened } from '../support/odds.ts';
import { action, define, having, on, standing } from './clauses.ts';

const onHalf = (...effects) => ({ type: 'roll', from: 11, do: effects });
const provided = (condition, ...effects) => ({ type: 'if', if: condition, do: effects });
const forB = (...effects) => provided({ named: 'b' }, ...effects);
const forC = (...effects) => provided({ named: 'c' }, ...effects);

/** `a` has the effects fall on `b`, and then on `c`. The only fate in doubt is even. */
function expectEvenOdds(fate, effects, { b, c, definitions } = {}) {
  const sweep = define('sweep', action({}, { type: 'each', to: { where: { side: 'enemy' } }, do: effects }));
  const models = [a(having(sweep)), blue('b', 12, 10, b), blue('c', 14, 10, c)];
  const request = {
    board: { models, definitions },
    action: { type: 'use', actor: 'a', ability: 'sweep' },
    dice: { faces: [] },
  };
  const fates = flattened(odds(games['dark-age'], request));
  expect(fates[fate]).toBe('1/2');
  expect(fates).toEqual(countedOdds(games['dark-age'], request, 100, { byClass: true }));
}

it('an effect that is put off sees what has since befallen the next model', () => {
  const afterC = { type: 'later', do: [{ ...wound({ the: 'missingHealth', of: 'picked' }), to: 'self' }] };
  const echo = define('echo', on('loses-health', { pick: { named: 'c' }, limit: { per: 'round' } }, afterC));
  expectEvenOdds('b loses 2', [forB(wound(1)), forC(onHalf(wound(1)))], { b: having(echo) });
});

it('a count of all models leaves out one that has just been removed', () =>
  expectEvenOdds('c loses 2', [forB(onHalf({ type: 'remove' })), forC(wound({ models: {} }))]));

it('an effect does not fall on a model in a role who has just been removed', () => {
  const state = { granted: [{ ability: 'bond', giver: 'b', lasts: 'game' }] };
  const bond = define(
    'bond',
    on(
      'loses-health',
      { if: { health: { atLeast: 2 } } },
      { type: 'each', to: 'giver', do: [{ ...wound(1), to: 'self' }] },
    ),
  );
  expectEvenOdds('c loses 2', [forB(onHalf({ type: 'remove' })), forC(wound(1))], {
    c: { state },
    definitions: [bond],
  });
});

it('an aura that a new counter grants reaches the next model', () => {
  const ward = define('ward', on('would-lose-health', { for: {} }, { type: 'cancel' }));
  const blessed = { id: 'blessed', counter: { clauses: [standing({ grant: ['ward'] })] } };
  const effects = [forB(onHalf({ type: 'gain', counter: 'blessed' })), forC(wound(1))];
  expectEvenOdds('c loses 1', effects, { definitions: [ward, blessed] });
});

it('a push is not stopped by a model that has just been removed', () => {
  const pulled = { type: 'push', toward: 'self', distance: 9 };
  const shy = define('shy', on('engages', { if: { other: { named: 'a' } } }, { ...wound(1), to: 'self' }));
  expectEvenOdds('c loses 1', [forB(onHalf({ type: 'remove' })), forC(pulled)], { c: having(shy) });
});
