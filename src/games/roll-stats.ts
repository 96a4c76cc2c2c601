import type { Static } from 'typebox';
import type { RollStatsSchema } from './schemas/replies.ts';

export interface FaceCount {
  side?: string;
  die: number;
  face: number;
  count: number;
}

export type RollStats = Static<typeof RollStatsSchema>;

/** For each side and die, in the order of `counts`: what was rolled, beside what a fair die gives. */
export function rollStats(counts: readonly FaceCount[]): RollStats {
  const groups = new Map<string, { side?: string; die: number; observed: number[] }>();
  for (const { side, die, face, count } of counts) {
    const key = JSON.stringify([side, die]);
    const group = groups.get(key) ?? { side, die, observed: new Array<number>(die).fill(0) };
    group.observed[face - 1] = count;
    groups.set(key, group);
  }
  const items = [...groups.values()].map(({ side, die, observed }) => {
    const count = observed.reduce((sum, times) => sum + times, 0);
    const total = observed.reduce((sum, times, index) => sum + times * (index + 1), 0);
    const faces = observed.map((times, index) => ({ face: index + 1, observed: times, expected: count / die }));
    return { side, die, count, mean: total / count, expectedMean: (die + 1) / 2, faces };
  });
  return { items };
}
