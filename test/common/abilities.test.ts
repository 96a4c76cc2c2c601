import { expect, it } from 'vitest';
import { a, attack, b, rule } from '../dark-age/scene.ts';

const keen = { id: 'keen', name: 'Keen', clauses: [{ type: 'standing', change: { as: 2 } }] };

it('a definition on a card changes the roll, and is cited by its id and its name', async () => {
  const ruling = await rule([a({ abilities: [keen] }), b()], attack, [15]);
  expect(ruling.numbers).toEqual([12]);
  expect(ruling.rollsFor('to-hit')[0].modifiers).toContainEqual({
    rule: 'abilities',
    ability: 'keen',
    value: 2,
    text: 'Keen',
  });
});

it('a definition on the board is used by its name', async () => {
  const ruling = await rule({ definitions: [keen], models: [a({ abilities: ['Keen'] }), b()] }, attack, [15]);
  expect(ruling.numbers).toEqual([12]);
});
