/** The movement rule's bounds, as the path search needs them. */
import type { Ground, Obstacle } from '../../geometry/paths/course.ts';
import { disc } from '../../geometry/region.ts';
import { ROUNDED_OFF } from '../../geometry/rounding.ts';
import type { Game, Placed } from '../game.ts';
import { CONTACT, radiusOf } from './measuring.ts';
import type { Gait } from './route.ts';
import { sizeOf, type Table } from './table.ts';

/** More than easing a path's crossings of rough ground can save. */
const EASING = 0.25;

export function groundFor<G extends Game>(table: Table<G>, mover: Placed<G>, gait: Gait): Ground {
  const room = radiusOf(mover) - CONTACT - ROUNDED_OFF;
  const margin = radiusOf(mover) - ROUNDED_OFF;
  const { width, depth } = sizeOf(table.board);
  const regionsOf = (kind: string) =>
    table.pieces.filter(({ movement }) => movement === kind).map(({ region }) => region);
  const walls = regionsOf('impassable').map((region) => ({ region, room }));
  const rough = gait.ignoresRough ? [] : regionsOf('rough');
  const barriers: Obstacle[] = gait.crossesImpassable ? [] : walls;
  const occupied: Obstacle[] = gait.crossesImpassable ? walls : [];
  for (const other of table.standing().filter(({ id }) => id !== mover.id)) {
    const canBeCrossed = other.side === mover.side || gait.crossesEnemies;
    (canBeCrossed ? occupied : barriers).push({ region: disc({ x: other.x, y: other.y }, radiusOf(other)), room });
  }
  return {
    start: { x: mover.x, y: mover.y },
    limit: gait.allowance + (rough.length > 0 ? EASING : ROUNDED_OFF),
    bounds: [
      { x: margin, y: margin },
      { x: width - margin, y: depth - margin },
    ],
    barriers,
    occupied,
    rough,
  };
}
