import type { Point } from '../api/types.ts';
import type { Operable } from './pieces.tsx';
import type { Disc } from './things.ts';

/** A point being chosen: perhaps `within` a circle, or as a direction `from` another. */
export interface Marker {
  at: Disc;
  within?: Disc;
  from?: Point;
}

export function MarkerPiece({
  marker: { at, within, from },
  pixel,
  operable,
}: {
  marker: Marker;
  pixel: number;
  operable: Operable;
}) {
  return (
    <>
      {within && <circle class="reach" cx={within.x} cy={within.y} r={within.radius} />}
      {from && <polyline class="fire" points={`${from.x},${from.y} ${at.x},${at.y}`} />}
      <circle class="marker" data-marker="" cx={at.x} cy={at.y} r={Math.max(at.radius, 7 * pixel)} {...operable} />
    </>
  );
}
