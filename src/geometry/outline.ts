import type { Point } from './point.ts';
import type { Region } from './region.ts';
import { crossingShare, legsOf, lengthOf } from './segment.ts';

/** Two opposite corners of the smallest upright rectangle that holds the region. */
export function boundsOf({ center: { x, y }, radius, edges }: Region): { least: Point; most: Point } {
  const xs = edges?.map(({ from }) => from.x) ?? [x - radius, x + radius];
  const ys = edges?.map(({ from }) => from.y) ?? [y - radius, y + radius];
  return { least: { x: Math.min(...xs), y: Math.min(...ys) }, most: { x: Math.max(...xs), y: Math.max(...ys) } };
}

/** Whether two edges meet that are not neighbors. A corner given twice in a row, or as both first and last, is one. */
export function crossesItself(corners: readonly Point[]): boolean {
  const edges = legsOf([...corners, corners[0] as Point]).filter((edge) => lengthOf(edge) > 0);
  return edges.some((edge, index) =>
    edges.slice(index + 2, index === 0 ? -1 : undefined).some((other) => crossingShare(edge, other) !== undefined),
  );
}
