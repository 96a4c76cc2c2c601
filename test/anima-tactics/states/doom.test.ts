import { expect, it } from 'vitest';
import { a, b, inState, model, nextRound, oddsOf, startRound } from '../table.ts';

it.each([
  [7, undefined],
  [8, true],
])('rolls as a level goes, and on %i removed is %s', async (face, removed) => {
  const ruling = await nextRound([a(inState('doom', 2)), b(5)], [face]);
  expect([ruling.purposes[0], ruling.model('a').state.removed, ruling.model('a').state.counters]).toEqual([
    'doom',
    removed,
    { doom: 1 },
  ]);
});

it('rolls for its last level, and not after', async () => {
  const last = await nextRound([a(inState('doom')), b(5)], [1]);
  expect(last.purposes).toEqual(['doom', 'initiative', 'initiative']);
  expect((await nextRound(last.board)).purposes).toEqual(['initiative', 'initiative']);
});

it('has exact odds for a whole crowd', async () => {
  const crowd = Array.from({ length: 20 }, (_, index) =>
    model(`m${index}`, index % 2 ? 'red' : 'blue', 2 + 2 * index, 5, inState('doom')),
  );
  expect((await oddsOf(crowd, startRound)).models.map(({ removed }) => removed.fraction)).toEqual(
    Array(20).fill('3/10'),
  );
});
