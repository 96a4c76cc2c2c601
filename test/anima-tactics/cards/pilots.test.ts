import { expect, it } from 'vitest';
import { pilots } from '../../../src/rulesets/anima-tactics/cards/irregular/pilots.ts';
import { printedByPilot } from '../../../src/rulesets/anima-tactics/cards/pilot.ts';
import { a, archer, attack, b, inState, lifeOf, model, nextRound, rule, send, stands, walkTo } from '../table.ts';
import { bearerOf } from './entries.ts';
import { withAbilities } from './reading.ts';

const bearing = bearerOf(pilots);
const totalOf = (ruling) => ruling.rollsFor('attack')[0].total;
/** Stands for the counter of another of the Gear's abilities. */
const token = (id) => ({ abilities: [{ id, counter: {} }] });

it('Repairs heals 5 for 1 AP, once a round', async () => {
  const repairs = { type: 'use', actor: 'a', special: 'repairs' };
  const ruling = await rule([bearing(a({ state: { life: 2 } }), 'Repairs')], repairs);
  expect(ruling.model('a').state).toMatchObject({ life: 7, ap: 3 });
  expect((await rule(ruling.board, repairs)).status).toBe('illegal');
});

it('Repairs is innate, so Seal does not stop it', async () => {
  const sealed = bearing(a(inState('seal', 1, { life: 2 })), 'Repairs');
  expect(lifeOf(await rule([sealed], { type: 'use', actor: 'a', special: 'repairs' }), 'a')).toBe(7);
});

it('a Gear needs a pilot to be fielded, and reports its ban on Advantage cards', async () => {
  const checked = async (gear) => (await send('forces/check', { limit: 300, models: [gear] })).body;
  const empty = bearing(a(), 'Pilot');
  const piloted = withAbilities(empty, printedByPilot({ name: 'Wren', recharge: '00', innate: '', text: '' }));
  expect((await checked(empty)).legal).toBe(false);
  expect(await checked(piloted)).toMatchObject({ legal: true, unapplied: [{ ability: 'Pilot' }] });
});

it('Aim Shot adds 1 to the shots of a Gear that gives up its move', async () => {
  const shot = (card, choices) =>
    rule([bearing(archer(card), 'Aim Shot'), b(5)], attack, [1], { ...stands, ...choices });
  const [aimed, hasty] = [await shot({}, { 'a.aim-shot': 'use' }), await shot({}, { 'a.aim-shot': 'decline' })];
  expect([aimed, hasty, await shot({ state: { moved: ['walk'] } })].map(totalOf)).toEqual([7, 6, 6]);
  expect([(await rule(aimed.board, walkTo(8))).status, (await rule(hasty.board, walkTo(8))).status]).toEqual([
    'illegal',
    'resolved',
  ]);
});

it('Kadru poisons whom it damages, and its pilot cannot also be on foot', async () => {
  const gear = bearing(a(), 'Kadru');
  const countersAfter = async (faces) => (await rule([gear, b()], attack, faces, stands)).model('b').state.counters;
  expect([await countersAfter([6, 6]), await countersAfter([6, 7])]).toEqual([{ poison: 2 }, undefined]);
  const isLegalWith = async (name) =>
    (await send('forces/check', { limit: 300, models: [gear, { ...b(), side: 'red', name }] })).body.legal;
  expect([await isLegalWith('Valis Ul Del Vilfain'), await isLegalWith('Wren')]).toEqual([false, true]);
});

it('Empowered Attacks buys +3 Attack in melee for 1 AP', async () => {
  const gear = bearing(archer(), 'Empowered Attacks');
  const ruling = await rule([gear, b()], attack, [1], { ...stands, 'a.empowered-attacks': 'use' });
  expect([totalOf(ruling), ruling.model('a').state.ap]).toEqual([9, 1]);
  expect(totalOf(await rule([gear, b(5)], attack, [1], stands))).toBe(6);
});

it('Spiritual screen is a free dodge for a Soul token, in spite of Damage Resistance', async () => {
  const gear = bearing(b(0, { abilities: ['Damage Resistance'] }), 'Spiritual screen');
  const { board } = await rule([a(), gear], { type: 'start-round' }, [9, 2]);
  const screen = { 'b.reaction': { option: 'dodge', special: 'spiritual-screen' } };
  const ruling = await rule(board.models, attack, [6, 5], screen);
  expect(ruling.model('b').state).toMatchObject({ life: 14, ap: 4, counters: { soul: 2 } });
  expect((await rule([a(), gear], attack, [], screen)).status).toBe('illegal');
  expect((await rule(board.models, attack, [], { 'b.reaction': 'dodge' })).status).toBe('illegal');
});

it("Illuminati lowers that special's cost", () => {
  const specials = ['illuminati', 'other'].map((id) => ({ id, kind: 'effect', ap: 5 }));
  expect(bearing(a({ specials }), 'Illuminati').specials.map(({ ap }) => ap)).toEqual([3, 5]);
});

it('Sigma Vortex adds 1 to the shot of a friend in the Vortex', async () => {
  const gear = bearing(model('c', 'red', 10, 14, token('vortex')), 'Sigma Vortex');
  const shot = async (card) => totalOf(await rule([archer(card), b(5), gear], attack, [1], stands));
  expect([await shot(inState('vortex')), await shot()]).toEqual([7, 6]);
});

it('Hunter gives +1 Attack and +1 Defense against the enemy that was picked', async () => {
  const models = [bearing(a(), 'Hunter'), b(), model('d', 'blue', 9, 10)];
  const { board } = await nextRound(models, [], { 'a.hunter': 'b' });
  const rollOf = async (actor, target) =>
    (await rule(board.models, { type: 'attack', actor, target }, [1], { [`${target}.reaction`]: 'none' })).rollsFor(
      'attack',
    )[0];
  expect([(await rollOf('a', 'b')).total, (await rollOf('a', 'd')).total]).toEqual([7, 6]);
  expect([(await rollOf('b', 'a')).against.total, (await rollOf('d', 'a')).against.total]).toEqual([10, 9]);
});

it('Riskbreaker gives Critical Mastery and Finisher in Overdrive alone', async () => {
  const models = (card) => [
    bearing(a({ ...token('overdrive'), ...card }), 'Riskbreaker'),
    b(0, { stats: { life: 30 } }),
  ];
  const finisher = { ...attack, special: 'finisher' };
  const ruling = await rule(models(inState('overdrive')), finisher, [9], stands);
  expect([ruling.rollsFor('attack')[0].outcome, lifeOf(ruling)]).toEqual(['critical', 15]);
  expect((await rule(models(), finisher)).status).toBe('illegal');
  expect((await rule(models(), attack, [9], stands)).rollsFor('attack')[0].outcome).toBe('hit');
});
