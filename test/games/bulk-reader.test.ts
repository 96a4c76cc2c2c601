import { expect, it } from 'vitest';
import { BulkReader } from '../../src/store/bulk-reader.ts';

it("one game's crowd of readers keeps another game waiting for no more than the reads under way", async () => {
  const reader = new BulkReader({ run: async () => [] });
  const served = [];
  const gameIds = [...Array(50).fill('crowded'), 'quiet'];
  await Promise.all(gameIds.map((id) => reader.nextEvents(id, 0).then(() => served.push(id))));
  expect(served).toHaveLength(gameIds.length);
  expect(served.indexOf('quiet')).toBeLessThan(3);
});
