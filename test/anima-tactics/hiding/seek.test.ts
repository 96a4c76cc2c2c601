import { expect, it } from 'vitest';
import { a, b, model, rule, seek } from '../table.ts';

const hidden = { state: { hidden: true } };
const hiddenIn = ({ board }) => board.models.filter(({ state }) => state.hidden).map(({ id }) => id);

it('reveals on an 8 those within 8", and no farther', async () => {
  const ruling = await rule([a(), b(8, hidden), model('c', 'blue', 10, 19.01, hidden)], seek, [8]);
  expect([hiddenIn(ruling), ruling.options]).toEqual([['c'], []]);
});

it("uses the card's control zone", async () => {
  expect(hiddenIn(await rule([a({ stats: { controlZone: 12 } }), b(12, hidden)], seek, [8]))).toEqual([]);
});

it('fails on a 7, and cannot be tried again that round', async () => {
  const ruling = await rule([a(), b(3, { ...hidden, side: 'red' })], seek, [7]);
  expect([hiddenIn(ruling), ruling.options]).toEqual([['b'], []]);
  expect((await rule(ruling.board, seek, [9])).broken).toEqual(['seek']);
});

it.each([
  ['all', ['a']],
  ['enemies', ['a', 'b']],
])('treats a hidden friend by the option, and never reveals the seeker: %s', async (seekReveals, left) => {
  const ruling = await rule(
    { models: [a(hidden), b(3, { ...hidden, side: 'red' })], options: { seekReveals } },
    seek,
    [8],
  );
  expect([hiddenIn(ruling), ruling.options]).toEqual([left, ['seekReveals']]);
});
