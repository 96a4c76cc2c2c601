import { expect, it } from 'vitest';
import { a, b, blue, charge, holding, moveTo, red, rifle, rule, ruleAtVersion1, SOLID, wall } from '../scene.ts';

const onHold = (weapon) => ({ weapons: [weapon], ...holding({ hold: 1 }) });
const fire = { 'b.reaction': 'attack' };
const pistol = { ...rifle, id: 'pistol', rn: 4 };
const runner = (card = {}) => a({ stats: { mv: 8 }, ...card });
const placeOf = (ruling) => [ruling.model('a').x, ruling.model('a').y];
const stretchesOf = ({ steps }) => steps.filter(({ rule, type }) => type === 'move' && rule === 'movement');

/** `a` runs from (10, 6) to (10, 14), and `b` sees it only through a 2" gap. */
const dash = moveTo(10, 14);
const gap = (weapon = rifle, card = {}, ...others) => ({
  models: [{ ...runner(card), y: 6 }, b(9, onHold(weapon)), ...others],
  terrain: [wall(14, SOLID, { y: 4.5, depth: 9 }), wall(14, { ...SOLID, id: 'south' }, { y: 15.5, depth: 9 })],
});
const tripping = (weapon = rifle) => ({ ...weapon, abilities: ['Knock Prone (20)'] });

it('a dash across a gap is answered at the last point in sight, and goes on after a miss', async () => {
  const ruling = await rule(gap(), dash, [15], fire);
  const [seen, rest] = stretchesOf(ruling);
  expect([placeOf(ruling), seen.distance + rest.distance, ruling.targets]).toEqual([[10, 14], 8, ['a']]);
  const canShootAt = async (y) =>
    (
      await rule(
        { ...gap(), models: [{ ...a(), y }, b(9, onHold(rifle))] },
        { type: 'attack', actor: 'b', target: 'a' },
      )
    ).status !== 'illegal';
  expect([await canShootAt(seen.path[1].y), await canShootAt(seen.path[1].y + 0.01)]).toEqual([true, false]);
});

it('it goes on when it is only wounded, or when the attack is declined', async () => {
  expect(placeOf(await rule(gap(), dash, [1], fire))).toEqual([10, 14]);
  const declined = await rule(gap(), dash, [], { 'b.reaction': 'none' });
  expect([placeOf(declined), declined.state('b').counters]).toEqual([[10, 14], { hold: 1 }]);
});

it('a mover that is removed, knocked down or pushed stops there', async () => {
  const killed = await rule(gap(rifle, { state: { hp: 1 } }), dash, [1], fire);
  const { y } = stretchesOf(killed)[0].path[1];
  expect([placeOf(killed), killed.state('a').removed]).toEqual([[10, y], true]);
  const tripped = await rule(gap(tripping()), dash, [1, 5], fire);
  expect([placeOf(tripped), tripped.summary]).toEqual([[10, y], expect.stringContaining('a is stopped on the way')]);
  const pushed = await rule(gap({ ...rifle, abilities: ['Knockback (20)'] }), dash, [1, 5], fire);
  expect([stretchesOf(pushed).length, pushed.model('a').x < 5]).toEqual([1, true]);
});

it('one that is stopped while passing through a friend falls back to where its base fits', async () => {
  const ruling = await rule(gap(tripping(), {}, red('f', 10, 12.4)), dash, [1, 5], fire);
  expect(ruling.model('a').y).toBeCloseTo(11.45, 1);
});

it('a charge from beyond its range is shot at just before contact, and then strikes', async () => {
  const ruling = await rule([runner(), b(6, onHold(pistol))], charge, [15, 15], fire);
  expect([ruling.targets, placeOf(ruling), stretchesOf(ruling)[0].distance]).toEqual([['a', 'b'], [16, 10], 5.94]);
});

it('a charge that is stopped makes no attack, and does not count as made', async () => {
  const ruling = await rule([runner(), b(6, onHold(tripping(pistol)))], charge, [1, 5], fire);
  expect([ruling.targets, ruling.state('a')]).toEqual([['a'], { hp: 2, ap: 2, counters: { prone: 1 } }]);
});

it('a path with corners is followed leg by leg', async () => {
  const path = [
    { x: 13, y: 10 },
    { x: 13, y: 11 },
    { x: 10, y: 11 },
  ];
  const ruling = await rule([runner(), b(6, onHold(pistol))], { type: 'move', actor: 'a', path }, [15], fire);
  const [seen, rest] = stretchesOf(ruling);
  expect([seen.path.length, rest.path.length, placeOf(ruling)]).toEqual([4, 2, [10, 11]]);
});

it('holders act in the order of the path, and one that waited for the end acts where the mover is stopped', async () => {
  const models = (weapon) => [runner(), blue('c', 17, 14.5, onHold(pistol)), blue('b', 14, 14.5, onHold(weapon))];
  const both = { ...fire, 'c.reaction': 'attack' };
  const shooters = (ruling) => ruling.rollsFor('to-hit').map(({ model }) => model);
  expect(shooters(await rule(models(pistol), moveTo(18), [15, 15], both))).toEqual(['b', 'c']);
  const stopped = await rule(models(tripping(pistol)), moveTo(18), [1, 5, 15], both);
  expect([shooters(stopped), stopped.model('a').x < 17]).toEqual([['b', 'c'], true]);
});

it('a mover that was in range from the start brings no attack as it leaves, except by option', async () => {
  const models = [runner(), b(3, onHold(pistol))];
  expect(await rule(models, moveTo(5))).toMatchObject({ status: 'resolved', options: ['holdTrigger'] });
  expect((await rule({ models, options: { holdTrigger: 'ends-in-range' } }, moveTo(5))).need.id).toBe('b.reaction');
});

it('version 1 looks only at the end of the move', () => {
  expect(ruleAtVersion1(gap(), dash).status).toBe('resolved');
  expect(ruleAtVersion1([runner(), b(6, onHold(pistol))], charge).need).toMatchObject({
    purpose: 'to-hit',
    model: 'a',
  });
});

it.each([
  ['is killed on the way', gap(rifle, { state: { hp: 1 } }), [1], fire],
  ['is knocked down on the way', gap(tripping()), [1, 5], fire],
  ['is pushed off its way', gap({ ...rifle, abilities: ['Knockback (20)'] }), [1, 5], fire],
  ['waits for the shot on the way', gap(), [], undefined],
])('the summary claims no arrival for a mover that %s', async (_how, board, faces, choices) => {
  expect((await rule(board, dash, faces, choices)).summary).toMatch(/^a sets out for \(10, 14\)\. /);
});

it('the summary of a mover that is shot at and goes on says where it moves to', async () => {
  expect((await rule(gap(), dash, [15], fire)).summary).toMatch(/^a moves to \(10, 14\)\. b attacks a: a miss/);
});

it('the summary tells the shot at a charger before the attack of its charge', async () => {
  const { summary } = await rule([runner(), b(6, onHold(pistol))], charge, [15, 5, 5], fire);
  expect(summary).toMatch(/^a charges b with sword\. b attacks a: a miss\. a attacks b: a hit\./);
});
