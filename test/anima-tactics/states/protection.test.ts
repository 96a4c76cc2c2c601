import { expect, it } from 'vitest';
import { a, b, giveState, inState, rule, special, use } from '../table.ts';

it.each([
  [0, 7],
  [1, 3],
])('at level %i resists a 15 on %i', async (level, targetNumber) => {
  const user = a(special('effect', { resist: 15, effects: [giveState('slow')] }));
  const ruling = await rule([user, b(2, inState('protection', level))], { ...use, target: 'b' }, [5]);
  expect(ruling.rollsFor('resist')).toMatchObject([{ targetNumber }]);
});
