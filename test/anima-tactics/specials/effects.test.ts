import { expect, it } from 'vitest';
import { a, attack, b, giveState, rule, special, stands, use, withSpecial } from '../table.ts';

const blinding = (fields) => a(special('effect', { effects: [giveState('blind', 2)], ...fields }));
const onB = { ...use, target: 'b' };

it('falls on the target named, or else on the user', async () => {
  expect((await rule([blinding(), b(3)], onB)).board.models.map(({ state }) => state.counters)).toEqual([
    undefined,
    { blind: 2 },
  ]);
  expect((await rule([blinding()], use)).model('a').state).toMatchObject({ ap: 2, counters: { blind: 2 } });
});

it('reaches its range, or else across the control zone', async () => {
  expect((await rule([blinding({ range: 12 }), b(12)], onB)).status).toBe('resolved');
  expect((await rule([blinding(), b(8.01)], onB)).violations).toMatchObject([{ rule: 'specials', limit: 8 }]);
});

it('cannot fall on a removed model', async () => {
  expect((await rule([blinding(), b(3, { state: { removed: true } })], onB)).broken).toEqual(['targeting']);
});

it.each([
  ['a miss', 2, 2, undefined],
  ['a hit that Armor stops', 7, 20, { slow: 1 }],
  ['a hit that costs life', 7, 2, { slow: 1, poison: 1 }],
])('gives onHit and onDamage as due for %s', async (_, face, armor, states) => {
  const attacker = a(special('attack', { onHit: [giveState('slow')], onDamage: [giveState('poison')] }));
  expect(
    (await rule([attacker, b(0, { stats: { armor } })], withSpecial(attack), [face], stands)).model('b').state.counters,
  ).toEqual(states);
});

it("gives another kind's effects to the user, after the action", async () => {
  const ruling = await rule(
    [a(special('attack', { effects: [{ type: 'hide' }] })), b()],
    withSpecial(attack),
    [1],
    stands,
  );
  expect(ruling.model('a').state.hidden).toBe(true);
});

it.each([
  ['a failed roll', [7, 5], { poison: 1 }],
  ['a passed roll', [7, 6], undefined],
  ['a miss', [1], undefined],
])("aims a blow's effects at its target when only they can be resisted: %s", async (_, faces, states) => {
  const attacker = a(special('attack', { effects: [giveState('poison')], resist: 14 }));
  const { board, unused } = await rule([attacker, b()], withSpecial(attack), faces, stands);
  expect([board.models.map(({ state }) => state.counters), unused]).toEqual([[undefined, states], undefined]);
});

it("keeps a blow's effects for the user when its onHit is there to be resisted", async () => {
  const attacker = a(special('attack', { effects: [giveState('haste')], onHit: [giveState('slow')], resist: 14 }));
  const { board } = await rule([attacker, b()], withSpecial(attack), [7, 1], stands);
  expect(board.models.map(({ state }) => state.counters)).toEqual([{ haste: 1 }, { slow: 1 }]);
});

it("throws the target, not the user, for a throw among a blow's effects", async () => {
  const attacker = a(special('attack', { effects: [{ type: 'throw' }, giveState('haste')] }));
  const ruling = await rule([attacker, b()], withSpecial(attack), [7], stands);
  expect([ruling.model('b').x, ruling.model('a').state.counters]).toEqual([16, { haste: 1 }]);
});

it.each([
  ['resist', 14],
  ['around', 'user'],
  ['affects', 'enemies'],
])('reports %s when it has nothing to act on', async (field, value) => {
  const ruling = await rule([a(special('attack', { [field]: value })), b()], withSpecial(attack), [7], stands);
  expect(ruling.unapplied).toEqual([{ model: 'a', ability: `s.${field}` }]);
});
