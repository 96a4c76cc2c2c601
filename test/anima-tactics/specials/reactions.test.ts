import { expect, it } from 'vitest';
import { a, attack, b, counters, lifeOf, optionsOf, rule } from '../table.ts';

const cards = {
  specials: [
    { id: 'riposte', kind: 'counterattack', ap: 2, defense: 1, attack: 2, damage: 1, armor: -1 },
    { id: 'block', kind: 'dodge', ap: 0, defense: 2, armor: 3, dice: 2, limit: 'round' },
    { id: 'dear', kind: 'dodge', ap: 9 },
    { id: 'stab', kind: 'attack', ap: 1 },
  ],
};
const react = (answer, faces = []) => rule([a(), b(0, cards)], attack, faces, { ...counters, 'b.reaction': answer });

it('offers the affordable ones after the basic reactions', async () => {
  expect(optionsOf(await rule([a(), b(0, cards)], attack))).toEqual([
    'none',
    'dodge',
    'counterattack',
    'counterattack:riposte',
    'dodge:block',
  ]);
});

it('offers a free dodge to a model with no AP', async () => {
  expect(optionsOf(await rule([a(), b(0, { ...cards, state: { ap: 0 } })], attack))).toEqual(['none', 'dodge:block']);
});

it("dodges with the special's Defense, dice and Armor, within its limit", async () => {
  const ruling = await react({ option: 'dodge', special: 'block' }, [9, 1, 1]);
  expect([ruling.rollsFor('attack')[0].against.total, lifeOf(ruling), ruling.model('b').state.ap]).toEqual([12, 13, 4]);
  expect(optionsOf(await rule(ruling.board, attack))).not.toContain('dodge:block');
});

it("strikes back with the special's bonuses", async () => {
  const ruling = await react({ special: 'riposte' }, [5, 1, 6]);
  expect(ruling.rollsFor('attack')).toMatchObject([{ against: { total: 11 } }, { total: 11 }]);
  expect([lifeOf(ruling, 'a'), ruling.model('b').state.ap]).toEqual([8, 2]);
});

it.each([
  [{ special: 'dear' }, 'action-points'],
  [{ special: 'stab' }, 'specials'],
  [{ option: 'dodge', special: 'riposte' }, 'specials'],
  [{ option: 'none', special: 'block' }, 'specials'],
])('refuses %j under %s', async (answer, broken) => {
  expect((await react(answer)).broken).toEqual([broken]);
});
