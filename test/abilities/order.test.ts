import { expect, it } from 'vitest';
import { a, attack, b, blue, red, rule } from '../dark-age/scene.ts';
import { action, define, having, on, standing } from './clauses.ts';

const tally = (id, fields = {}, moment = 'is-hit') => ({
  ...define(id, on(moment, fields, { type: 'gain', to: 'self' })),
  counter: {},
});
const tallied = ({ steps }) => steps.filter(({ type }) => type === 'counter').map(({ counter }) => counter);

it("the subject's triggers act first, as its card lists them, and then others' from the nearest outward", async () => {
  const watching = (id) => having(tally(id, { for: {} }));
  const models = [
    red('far', 20, 10, watching('far')),
    blue('near', 14, 10, watching('near')),
    a(),
    b(0, having(tally('zeta'), tally('alpha'))),
  ];
  expect(tallied(await rule(models, attack, [5, 5]))).toEqual(['zeta', 'alpha', 'near', 'far']);
});

it('built-in abilities act before those of the caller', async () => {
  expect(tallied(await rule([a(having(tally('own', {}, 'hits'), 'Stun')), b()], attack, [5, 5]))).toEqual([
    'stun',
    'own',
  ]);
});

it("a trigger's condition is read when its turn comes", async () => {
  const card = having(tally('first'), tally('second', { if: { has: 'first' } }));
  expect(tallied(await rule([a(), b(0, card)], attack, [5, 5]))).toEqual(['first', 'second']);
});

it('no trigger acts on a hit that was cancelled', async () => {
  const card = having(
    define('blink', on('would-be-hit', {}, { type: 'cancel' })),
    tally('late', {}, 'would-be-hit'),
    tally('struck'),
  );
  expect(tallied(await rule([a(), b(0, card)], attack, [5]))).toEqual([]);
});

it('a number is set, then changed, then bounded, however the clauses are written', async () => {
  const card = having(
    define('odd', standing({ atMost: { as: 4 } }), standing({ change: { as: 3 } }), standing({ set: { as: 2 } })),
  );
  expect((await rule([a(card), b()], attack)).numbers).toEqual([4 + 4]);
});

it.each([
  ['use', {}],
  ['decline', { cost: { ap: 1 } }],
  ['decline', { limit: { per: 'game' } }],
])('the default of an optional clause is to %s it, given %j', async (option, fields) => {
  const { need } = await rule([a(), b(0, having(tally('maybe', { optional: true, ...fields })))], attack, [5]);
  expect(need).toMatchObject({ id: 'b.maybe', default: { option } });
});

it('a reaction that would do nothing is not offered', async () => {
  const card = having(define('mend', on('is-missed', { cost: { ap: 1 } }, { type: 'heal', to: 'self', amount: 1 })));
  expect((await rule([a(), b(0, card)], attack, [15])).status).toBe('resolved');
  expect((await rule([a(), b(0, { ...card, state: { hp: 1 } })], attack, [15])).need.id).toBe('b.mend');
});

it("a caller's definition wins over a built-in ability of the same name", async () => {
  const board = { definitions: [define('stun', standing({ change: { as: 1 } }))], models: [a(having('Stun')), b()] };
  const ruling = await rule(board, attack, [5, 5]);
  expect([ruling.numbers[0], tallied(ruling)]).toEqual([11, []]);
});

it("an action's clauses hold for the free attack that it makes", async () => {
  const lunge = action(
    { target: { side: 'enemy' }, clauses: [standing({ change: { as: 3 } })] },
    { type: 'attack', to: 'target' },
  );
  const ruling = await rule([a(having(define('lunge', lunge))), b()], {
    type: 'use',
    actor: 'a',
    ability: 'lunge',
    target: 'b',
  });
  expect(ruling.numbers).toEqual([13]);
});

it('a second model does not pay for a re-roll that the first has bought', async () => {
  const card = having({
    ...define(
      'focus',
      on('rolls', { for: { side: 'friend' }, optional: true }, { type: 'gain', to: 'subject' }, { type: 'reroll' }),
    ),
    counter: {},
  });
  const ruling = await rule([a(), b(), red('c', 5, 5, card), red('d', 3, 3, card)], attack, [15, 16], {
    'c.focus': 'use',
  });
  expect([ruling.status, ruling.state('a').counters]).toEqual(['resolved', { focus: 1 }]);
});

it("a hit that is turned onto another model meets that model's triggers, and no more of the first one's", async () => {
  const turn = define(
    'turn',
    on('would-be-hit', { pick: { side: 'friend', another: true } }, { type: 'redirect', to: 'picked' }),
  );
  const models = [
    a(),
    b(0, having(turn, tally('first', {}, 'would-be-hit'))),
    blue('c', 14, 10, having(tally('second', {}, 'would-be-hit'))),
  ];
  expect(tallied(await rule(models, attack, [5, 5]))).toEqual(['second']);
});

it('a save is passed only if it was rolled', async () => {
  const card = having(tally('lash', { if: { passedSave: true } }, 'after-save'));
  const lashes = async (weapon, faces) =>
    tallied(await rule([a({ ...card, weapons: [{ id: 'whip', as: 6, ...weapon }] }), b()], attack, faces));
  expect([
    await lashes({ pw: 4 }, [5, 5]),
    await lashes({ pw: 4 }, [5, 15]),
    await lashes({ test: { stat: 'ps', onFail: [{ type: 'panic' }] } }, [5, 5]),
  ]).toEqual([['lash'], [], []]);
});
