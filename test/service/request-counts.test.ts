import { expect, it, onTestFinished, vi } from 'vitest';
import { RequestCounts } from '../../src/http/hub/request-counts.ts';

it("a caller's minute begins with its first request, and no refusal prolongs it", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const counts = new RequestCounts(10);
  expect(counts.add('ann', 10)).toBeUndefined();
  vi.advanceTimersByTime(45_500);
  expect([counts.add('bob', 11), counts.add('ann', 1)]).toEqual([60, 15]);
  vi.advanceTimersByTime(14_500);
  expect([counts.add('ann', 10), counts.add('bob', 1)]).toEqual([undefined, 46]);
});
