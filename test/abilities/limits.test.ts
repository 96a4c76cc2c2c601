import { expect, it } from 'vitest';
import { resolve } from '../../src/engine/judging/resolve.ts';
import { LIMITS } from '../../src/engine/schemas/limits.ts';
import { games } from '../../src/rulesets/index.ts';
import { a, b, effect, rule, wound } from '../dark-age/scene.ts';
import { post } from '../support/api.ts';
import { COSTLY } from '../support/costly-abilities.ts';
import { action, define, having, on, standing } from './clauses.ts';

const sturdy = { stats: { hp: 100 } };
const LONG_NAMES = Array(32).fill('Ж'.repeat(LIMITS.nameLength));

it.each([
  ['once a loss is taken', on('loses-health', {}, { ...wound(1), to: 'self' })],
  ['before it is taken', on('would-lose-health', {}, { ...wound(1), to: 'self' })],
  ['once the action is done', on('loses-health', {}, { type: 'later', do: [{ ...wound(1), to: 'self' }] })],
])('a trigger that feeds itself %s ends at the stated depth, with a step that says so', async (_, clause) => {
  const ruling = await rule([a({ ...sturdy, ...having(define('spiral', clause)) }), b(5)], effect('a', wound(1)));
  expect(ruling.hp('a')).toBe(100 - 1 - LIMITS.triggerDepth);
  expect(ruling.steps.filter(({ text }) => text.includes(`stop at a depth of ${LIMITS.triggerDepth}`))).toHaveLength(1);
});

it('models that answer each attack with another stop at that depth too', async () => {
  const riposte = having(define('riposte', on('is-missed', {}, { type: 'attack', to: 'attacker' })));
  const models = [a(riposte), b(0, { ...riposte, weapons: a().weapons })];
  const ruling = await rule(
    models,
    { type: 'attack', actor: 'a', target: 'b' },
    Array(1 + LIMITS.triggerDepth).fill(19),
  );
  expect(ruling.status).toBe('resolved');
});

it('no ability grows a board past what a request can hold', () => {
  const weapons = Array.from({ length: 16 }, (_, at) => ({ id: `w${at}`, as: 5, pw: 5, abilities: LONG_NAMES }));
  const cards = [{ name: 'Hulk', stats: a().stats, weapons }];
  const breed = (times) => {
    const brood = define('brood', action({}, { type: 'repeat', times, do: [{ type: 'create', brought: 'Hulk' }] }));
    const board = { models: [a({ ...having(brood), cards })] };
    const use = { type: 'use', actor: 'a', ability: 'brood' };
    return resolve(games['dark-age'], { board, action: use, assumeDefaults: true }).board;
  };
  expect(Buffer.byteLength(JSON.stringify(breed(6)))).toBeGreaterThan(0.8 * LIMITS.boardBytes);
  expect(() => breed(8)).toThrow(/would grow past/);
});

const negated = (depth) => `${'{"not":'.repeat(depth)}{"engaged":true}${'}'.repeat(depth)}`;

function validate(condition) {
  const board = { models: [a(having(define('deep', standing({ while: 'HERE', change: { as: 1 } }))))] };
  return post('/v1/dark-age/validate', JSON.stringify({ board }).replace('"HERE"', condition), {
    'content-type': 'application/json',
  });
}

it.each([LIMITS.nesting, 1000])('a condition %i levels deep is refused', async (depth) => {
  const { status, body } = await validate(negated(depth));
  expect([status, body.detail]).toEqual([422, expect.stringMatching(/levels deep/)]);
});

it('one that is nested just as deep as allowed is accepted', async () =>
  expect((await validate(negated(LIMITS.nesting - 2))).status).toBe(200));

it('a definition that is too long is refused', async () => {
  const { body } = await validate(JSON.stringify({ any: Array(16).fill({ named: Array(16).fill('x'.repeat(100)) }) }));
  expect(body.detail).toMatch(`is longer than ${LIMITS.definitionSize} characters`);
});

/** Work that is not counted would run on for minutes. `bench/limits.ts` measures the rates. */
it.each(Object.keys(COSTLY))('the work of %s is counted', (name) => {
  const frugal = { ...games['dark-age'], workBudgets: 0.05 };
  expect(() => resolve(frugal, COSTLY[name]())).toThrow(/^Too complex/);
});
