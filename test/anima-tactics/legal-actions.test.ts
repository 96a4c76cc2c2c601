import { expect, it } from 'vitest';
import { a, b, model, send } from './table.ts';

const listed = async (models) => (await send('legal-actions', { board: { models }, actor: 'a' })).body;
const brief = ({ action: { type, target, special: card }, ap }) => [type, target, card, ap].filter(Boolean).join(' ');

it('lists each action, target and special that is legal now', async () => {
  const specials = [
    { id: 'bolt', kind: 'ranged', ap: 3, range: 20 },
    { id: 'stab', kind: 'attack', ap: 1 },
    { id: 'bless', kind: 'effect', ap: 1, range: 4 },
  ];
  const { actions, moves } = await listed([
    a({ specials }),
    b(15),
    model('c', 'blue', 10, 14),
    model('shade', 'blue', 5, 10, { state: { hidden: true } }),
  ]);
  expect(actions.map(brief)).toEqual([
    'attack b bolt 3',
    'attack c bolt 3',
    'charge c 2',
    'seek 1',
    'use bless 1',
    'use c bless 1',
  ]);
  expect(moves).toEqual([
    { actor: 'a', type: 'walk', ap: 1, maxDistance: 8 },
    { actor: 'a', type: 'run', ap: 2, maxDistance: 12 },
  ]);
});

it('offers an engaged model an escape, and no move', async () => {
  const { actions, moves } = await listed([a(), b()]);
  expect([actions.map(brief), moves]).toEqual([['attack b 2', 'escape 1', 'seek 1'], []]);
});
