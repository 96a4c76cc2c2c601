import { expect, it } from 'vitest';
import { a, attack, b, model, rule, special, stands, strip, use, withSpecial } from '../table.ts';

const ram = a(special('attack', { onHit: [{ type: 'throw' }] }));
const thrownTo = async (board) => (await rule(board, withSpecial(attack), [7], stands)).model('b').x;

it('moves the target 1" for each life lost, and is not its move', async () => {
  expect((await rule([ram, b()], withSpecial(attack), [7], stands)).model('b')).toEqual({
    ...b(5),
    state: { ap: 4, life: 9 },
  });
});

it('moves nothing when no life is lost', async () => {
  expect(await thrownTo([ram, b(0, { stats: { armor: 20 } })])).toBe(11);
});

it("stops at a base, at impassable terrain and at the table's edge", async () => {
  expect(await thrownTo([ram, b(), model('c', 'blue', 14, 10)])).toBeCloseTo(13, 3);
  expect(await thrownTo({ models: [ram, b()], terrain: [strip(15, { movement: 'impassable' })] })).toBeCloseTo(14, 3);
  expect(await thrownTo({ models: [ram, b()], table: { width: 13 } })).toBeCloseTo(12.5, 3);
});

it("counts the life lost to the special's own wounds", async () => {
  const gust = a(special('effect', { effects: [{ type: 'wound', amount: 3 }, { type: 'throw' }] }));
  expect((await rule([gust, b(2)], { ...use, target: 'b' })).model('b').x).toBe(16);
});
