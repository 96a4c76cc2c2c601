import { expect, it } from 'vitest';
import { a, b, holding, playOut, rule, SOLID, STATS, wall, wound } from '../dark-age/scene.ts';
import { post } from '../support/api.ts';
import { action, define, having, on, standing } from './clauses.ts';

const use = (ability) => ({ type: 'use', actor: 'a', ability });
const mend = { type: 'heal', to: 'self', amount: 1 };
const validate = async (board) => (await post('/v1/dark-age/validate', { board })).body;

it('a counter that is a parameter can be a cost', async () => {
  const spend = { ...define('spend', action({ cost: { counters: { $x: 1 } } }, mend)), takes: [{ type: 'counter' }] };
  const models = [a({ ...having('Spend (Bleed)'), ...holding({ bleed: 1 }, { hp: 1 }) }), b(5)];
  const ruling = await rule({ models, definitions: [spend] }, use('spend'));
  expect(ruling.state('a')).toMatchObject({ hp: 2 });
  expect(ruling.state('a').counters).toBeUndefined();
});

it.each([
  ['/while/keyword', standing({ while: { keyword: '$x' }, change: { as: '$x' } })],
  ['/id', action({ id: '$x' }, mend)],
])('a number is refused where a word belongs, at %s', async (place, clause) => {
  const definition = { ...define('odd', clause), takes: [{ type: 'number', default: 1 }] };
  const { errors } = await validate({ models: [a(having('odd'))], definitions: [definition] });
  expect(errors).toMatchObject([{ pointer: `/board/definitions/0/clauses/0${place}` }]);
});

it('a parameter that the ability does not take is refused in a word too', async () => {
  const { errors } = await validate({
    models: [a(having(define('odd', standing({ while: { keyword: '$y' }, change: { as: 1 } }))))],
  });
  expect(errors[0].detail).toMatch(/"\$y", which is not among what the ability "takes"/);
});

it('a counter may be called "card"', async () => {
  const card = { ...define('card', action({ cost: { counters: { card: 1 } } }, mend)), counter: {} };
  expect((await rule([a({ ...having(card), ...holding({ card: 1 }, { hp: 1 }) }), b(5)], use('card'))).hp('a')).toBe(2);
});

it("a new model's `meta` is not read as clauses, nor as parameters", async () => {
  const meta = { type: 'standing', forbid: 5, price: '$x' };
  const summon = {
    ...define('summon', action({}, { type: 'create', card: { stats: STATS, meta } })),
    takes: [{ type: 'number', default: 1 }],
  };
  const ruling = await rule([a(having(summon)), b(5)], use('summon'), [], {
    'a.summon-point': { point: { x: 30, y: 30 } },
  });
  expect(ruling.model('summon-1').meta).toEqual(meta);
});

it('a card within granted clauses is checked as any other', async () => {
  const card = { stats: STATS, ...having(define('odd', on('round-end', {}, { type: 'cancel' }))) };
  const granted = [{ ability: 'summon', clauses: [action({}, { type: 'create', card })], lasts: 'game' }];
  const { errors } = await validate({ models: [a({ state: { granted } })] });
  expect(errors[0].pointer).toBe('/board/models/0/state/granted/0/clauses/0/do/0/card/abilities/0/clauses/0/do/0');
});

it('a definition stays on the board when another profile replaces the card that held it', async () => {
  const slow = { id: 'slow', counter: { clauses: [standing({ forbid: ['move'] })] } };
  const molt = define(
    'molt',
    action(
      {},
      { type: 'grant', clauses: [on('round-end', {}, { type: 'clear', counter: 'slow' })], lasts: 'game' },
      { type: 'gain', counter: 'slow' },
      { type: 'profile', card: { stats: STATS, abilities: [] } },
    ),
  );
  const moved = await playOut([a(having(molt, slow)), b(5)], use('molt'), {
    type: 'move',
    actor: 'a',
    to: { x: 9, y: 10 },
  });
  expect(moved.violations).toMatchObject([{ ability: 'slow' }]);
});

it('a model with no health stays on the table when it loses the card that kept it there', async () => {
  const undying = {
    ...define('undying', action({}, { type: 'profile', card: { stats: STATS, abilities: [] } })),
    atNoHealth: [],
  };
  const ruling = await playOut([a({ ...having(undying), state: { hp: 0 } }), b(5)], use('undying'), {
    type: 'move',
    actor: 'a',
    to: { x: 9, y: 10 },
  });
  expect(ruling.model('a').x).toBe(9);
});

it('a model that terrain has covered may be told to stay where it is', async () => {
  const models = [a(having(define('shuffle', action({}, { type: 'move', distance: 2 })))), b(5)];
  const stay = { 'a.shuffle-point': { point: { x: 10, y: 10 } } };
  expect((await rule({ models, terrain: [wall(10, SOLID)] }, use('shuffle'), [], stay)).status).toBe('resolved');
});

it('Panic counts as a counter in an amount', async () => {
  const dread = define('dread', action({}, { type: 'panic' }, wound({ counters: 'panic' })));
  expect((await rule([a(having(dread)), b(5)], use('dread'))).hp('a')).toBe(2);
});

it.each([
  ['a verb', action({}, { type: 'pool', counter: 'panic', amount: 1 })],
  ['a cost', action({ cost: { pool: { panic: 1 } } }, mend)],
  ['an amount', action({}, wound({ pool: 'panic' }))],
])('a side has no pool of Panic, so %s that names one is refused', async (_, clause) => {
  const { errors } = await validate({ models: [a(having(define('odd', clause)))] });
  expect(errors[0].detail).toMatch(/only a model can have/);
});
