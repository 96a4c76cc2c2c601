/** The movement rule's bounds, as the path search needs them. */

import type { Ground, Meter, Obstacle } from '../../geometry/paths/course.ts';
import { disc } from '../../geometry/region.ts';
import { ROUNDED_OFF } from '../../geometry/rounding.ts';
import type { Game, Placed } from '../game.ts';
import { COST } from '../play/work.ts';
import { CONTACT, radiusOf } from './measuring.ts';
import type { Gait } from './route.ts';
import { sizeOf, type Table } from './table.ts';

/** More than easing a path's crossings of rough ground can save. */
const EASING = 0.25;

const roomOf = (mover: Placed) => radiusOf(mover) - CONTACT - ROUNDED_OFF;

const regionsOf = <G extends Game>(table: Table<G>, kind: string) =>
  table.pieces.filter(({ movement }) => movement === kind).map(({ region }) => region);

const wallsOf = <G extends Game>(table: Table<G>, mover: Placed<G>): Obstacle[] =>
  regionsOf(table, 'impassable').map((region) => ({ region, room: roomOf(mover) }));

export const meterOf =
  (spend: (units: number) => void): Meter =>
  (glances, edges) =>
    spend(glances * COST.glance + edges * COST.pathEdge);

export function groundFor<G extends Game>(table: Table<G>, mover: Placed<G>, gait: Gait): Ground {
  const room = roomOf(mover);
  const margin = radiusOf(mover) - ROUNDED_OFF;
  const { width, depth } = sizeOf(table.board);
  const walls = wallsOf(table, mover);
  const rough = gait.ignoresRough ? [] : regionsOf(table, 'rough');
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

/** The ground of a way that takes many moves: only what is impassable counts, and no length is too much. */
export const impassableOnly = <G extends Game>(table: Table<G>, mover: Placed<G>, gait: Gait): Ground => ({
  ...groundFor(table, mover, gait),
  limit: Number.POSITIVE_INFINITY,
  barriers: gait.crossesImpassable ? [] : wallsOf(table, mover),
  occupied: [],
  rough: [],
});
