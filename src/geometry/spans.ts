import { interpolate } from './point.ts';
import { type Region, signedDistance } from './region.ts';
import { crossingShare, lengthOf, type Segment } from './segment.ts';

/** A stretch of a segment, as shares of its length. */
export type Span = readonly [start: number, end: number];

function circleCrossings({ center, radius }: Region, { from, to }: Segment): number[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const squared = dx * dx + dy * dy;
  const nearest = ((center.x - from.x) * dx + (center.y - from.y) * dy) / squared;
  const spread = nearest ** 2 - ((center.x - from.x) ** 2 + (center.y - from.y) ** 2 - radius ** 2) / squared;
  if (!(spread > 0)) return [];
  return [nearest - Math.sqrt(spread), nearest + Math.sqrt(spread)].filter((share) => share > 0 && share < 1);
}

/** The stretches of a segment between its crossings of the region's border. */
export function cutAtBorder(region: Region, segment: Segment): Span[] {
  const crossings = region.edges?.map((edge) => crossingShare(segment, edge)).filter((share) => share !== undefined);
  const cuts = [0, ...(crossings ?? circleCrossings(region, segment)), 1].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => [cuts[index] as number, end]);
}

/** Running along the border is not being inside. */
export function isInside(region: Region, { from, to }: Segment, [start, end]: Span): boolean {
  return signedDistance(region, interpolate(from, to, (start + end) / 2)) < -1e-7;
}

/** The length of a segment that the spans cover, counting overlaps once. */
export function coveredLength(segment: Segment, spans: readonly Span[]): number {
  if (spans.length === 0) return 0;
  let covered = 0;
  let reached = 0;
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    covered += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return covered * lengthOf(segment);
}

export const spansInside = (region: Region, segment: Segment): Span[] =>
  cutAtBorder(region, segment).filter((span) => isInside(region, segment, span));
